//! Deferred work as a scope holds it, and its state while it runs. What it can do is in the folder `deferred`.

use std::any::{Any, TypeId};
use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet, VecDeque};
use std::fmt;
use std::sync::Arc;

use formwork_cfn::construct::path::Path;
use formwork_cfn::diagnostic::problem::Source;
use formwork_cfn::hash::QuickMap;

use super::Stack;
use super::lookup_request::DeclaredLookup;
use super::settings::Settings;

/// The whole app, as [deferred work](crate::Scope::defer) sees it.
pub struct Deferred<'a> {
    pub(crate) stacks: &'a mut [Stack],
    /// The app's own settings.
    pub(crate) settings: &'a Settings,
    pub(crate) moves: &'a mut super::moves::DeclaredMoves,
    pub(crate) stack_at: QuickMap<Path, usize>,
    /// The large scopes that were searched.
    pub(crate) positions: RefCell<QuickMap<Path, SearchedScope>>,
    pub(crate) chosen_ids: OnceCell<ChosenIds>,
    /// The resources that are looked up or declared as existing.
    pub(crate) outside: HashMap<Path, DeclaredLookup>,
    /// The work that is running.
    pub(crate) origin: WorkOrigin,
    pub(crate) waiting: VecDeque<(WorkOrigin, WaitingWork)>,
    pub(crate) gatherings: VecDeque<Gathering>,
    /// The position of each open gathering, counted from the first that there ever was.
    pub(crate) gathering_at: HashMap<(String, TypeId), usize>,
    pub(crate) finished_gatherings: usize,
    /// Built on first use, since it reads every resource.
    pub(crate) links: Option<NeedGraph>,
    pub(crate) added: HashSet<Path>,
    pub(crate) redirects: HashMap<Path, Path>,
    pub(crate) shared: HashMap<Path, Box<dyn Any>>,
    pub(crate) open_entries: Vec<OpenEntry>,
    pub(crate) digests: Vec<Digest>,
}

pub(crate) type WaitingWork = Box<dyn FnOnce(&mut Deferred<'_>)>;

/// The call that asked for some work: its id within its scope, and the user's line.
#[derive(Clone)]
pub(crate) struct WorkOrigin {
    pub(crate) path: Path,
    pub(crate) source: Source,
}

pub(crate) struct Gathering {
    pub(crate) key: (String, TypeId),
    pub(crate) origin: WorkOrigin,
    pub(crate) items: Box<dyn Any>,
    pub(crate) finish: Finish,
}

pub(crate) type Finish = Box<dyn FnOnce(&mut Deferred<'_>, Box<dyn Any>)>;

#[derive(Clone)]
pub struct Work {
    pub(crate) path: Path,
    pub(crate) run: Arc<dyn Fn(&mut Deferred<'_>) + Send + Sync>,
}

impl fmt::Debug for Work {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Work({})", self.path)
    }
}

/// An entry that was handed out, and how many dependencies, completions and overrides it had then.
pub(crate) struct OpenEntry(pub Path, pub [usize; 3]);

/// The logical ids that scopes ask for.
#[derive(Default)]
pub(crate) struct ChosenIds {
    pub(crate) pinned: HashMap<Path, String>,
    /// Through the entry of a resource that work has yet to add.
    pub(crate) promised: Vec<(Path, String)>,
    /// By the template's path, with the computed id as its child.
    pub(crate) renamed: HashMap<Path, String>,
}

#[derive(Default)]
pub(crate) struct NeedGraph {
    pub(crate) numbers: QuickMap<Node, usize>,
    /// By a node's number.
    pub(crate) needs: Vec<Vec<usize>>,
    /// For each node, the last search that has come to it.
    pub(crate) seen_by: Vec<usize>,
    pub(crate) searches: usize,
    pub(crate) users: QuickMap<Path, ResourceUsers>,
}

/// What refers to one resource.
#[derive(Default)]
pub(crate) struct ResourceUsers {
    /// Those that came since the last question.
    pub(crate) unsorted: Vec<Path>,
    /// For each type, in the order of their paths as text.
    pub(crate) by_type: Vec<(String, Vec<(String, Path)>)>,
}

/// A template or an element. The two are told apart,
/// since a resource and a nested stack may have the same path.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    Template(Path),
    Element(Path),
}

/// A digest of some resources, which synth works out last, and the places that get it.
///
/// It changes with their properties, with the files of their assets, and with whatever gives a reference of theirs
/// another value, in any stack: a replacement, a new logical id, a lookup, or a parameter's default.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Digest {
    #[doc(hidden)]
    pub sources: Vec<Path>,
    #[doc(hidden)]
    pub ignored: Vec<&'static str>,
    #[doc(hidden)]
    pub logical_ids: Vec<Path>,
    #[doc(hidden)]
    pub texts: Vec<(Path, &'static str)>,
}

/// How many of a scope's elements were seen, and where its resources are.
type SearchedScope = (usize, QuickMap<Path, usize>);
