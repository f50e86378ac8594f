//! Does one job for each of several items, on all cores.

use std::sync::Mutex;

use formwork_cfn::parallel::{share, threads_for};

/// The results are in the order of the items. Each job should be worth a thread, as reading a file is.
pub(crate) fn map<T: Send, R: Send>(items: Vec<T>, job: impl Fn(T) -> R + Sync) -> Vec<R> {
    let slots = Vec::from_iter(items.into_iter().map(|item| Mutex::new((Some(item), None))));
    share(threads_for(slots.len()), slots.len(), &|indexes| {
        for index in indexes {
            let (item, result) = &mut *slots[index].lock().expect("one thread has each item");
            *result = item.take().map(&job);
        }
    });
    slots
        .into_iter()
        .filter_map(|slot| slot.into_inner().expect("a job's panic has ended the run").1)
        .collect()
}
