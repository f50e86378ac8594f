//! An app with every kind of connection and grant, in each arrangement of stacks, with and without a key.

use formwork::prelude::*;
use formwork_tests::connections::{EVENTS, GRANTS, Layout, NETWORK, Pair, Site};

fn main() -> ExitCode {
    let mut app = App::new();
    let mut add = |group: &str, layout: Layout, has_key: bool, pairs: &[Pair]| {
        let mut site = Site::new(
            &format!("{group}{layout:?}{}", if has_key { "Keyed" } else { "Plain" }),
            layout,
            has_key,
        );
        pairs.iter().for_each(|(name, declare)| declare(&mut site, name));
        app = std::mem::take(&mut app).stacks(site.into_stacks());
    };
    for layout in [Layout::One, Layout::Two, Layout::Nested] {
        for has_key in [false, true] {
            add("Events", layout, has_key, &EVENTS);
            add("Grants", layout, has_key, &GRANTS);
        }
        add("Network", layout, false, &[NETWORK]);
    }
    add("Grants", Layout::Accounts, true, &GRANTS[..GRANTS.len() - 2]);
    app.run()
}
