use super::intrinsic::Intrinsic;
use std::fmt;

/// The way from an element's body to a value within it, kept on the call stack until a message needs it.
#[derive(Clone, Copy)]
pub enum PropertyPath<'a> {
    Root,
    Key(&'a PropertyPath<'a>, &'a str),
    Index(&'a PropertyPath<'a>, usize),
}

impl PropertyPath<'_> {
    /// Returns whether the path goes on: what is within an intrinsic belongs to the property that holds it.
    fn write(&self, text: &mut String) -> bool {
        match self {
            Self::Root | Self::Key(Self::Root, "Properties") => true,
            Self::Key(parent, key) => {
                let goes_on = parent.write(text) && Intrinsic::from_key(key).is_none();
                if goes_on {
                    if !text.is_empty() {
                        text.push('.');
                    }
                    text.push_str(key);
                }
                goes_on
            }
            Self::Index(parent, index) => PropertyPath::Key(parent, &index.to_string()).write(text),
        }
    }

    /// The number of its keys and indexes.
    pub fn depth(&self) -> usize {
        match self {
            Self::Root => 0,
            Self::Key(parent, _) | Self::Index(parent, _) => parent.depth() + 1,
        }
    }

    pub fn text(&self) -> String {
        let mut text = String::with_capacity(40);
        self.write(&mut text);
        text
    }
}

impl fmt::Display for PropertyPath<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text())
    }
}
