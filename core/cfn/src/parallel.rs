//! Shares numbered jobs among threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, panic, thread};

use crate::collecting::Collected;

/// The numbers of the jobs that fall to one thread.
pub type Jobs<'j> = &'j mut dyn Iterator<Item = usize>;

/// As many threads as the work is worth, as far as the machine has cores.
pub fn threads_for(worthwhile: usize) -> usize {
    match worthwhile {
        // Counting the cores reads files, which a small app can do without.
        ..=1 => 1,
        _ => thread::available_parallelism().map_or(1, usize::from).min(worthwhile),
    }
}

/// Runs `worker` once on each of `threads` threads, of which the calling one is the first. Together they get each
/// number below `jobs` once, lowest first.
pub fn share(threads: usize, jobs: usize, worker: &(dyn Fn(Jobs) + Sync)) {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|job| *job < jobs);
    let work = || worker(&mut iter::from_fn(take));
    thread::scope(|scope| {
        // Where the system refuses a thread, the others do its share.
        let spawn = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..threads.min(jobs)).filter_map(spawn).collected();
        work();
        for other in others {
            other.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        }
    });
}

/// As much as a main thread has, so that how deep a value may nest does not depend on which thread gets it.
const STACK_BYTES: usize = 8 << 20;

#[test]
fn each_job_is_done_once() {
    for threads in [1, 3] {
        let done = [const { AtomicUsize::new(0) }; 100];
        share(threads, done.len(), &|jobs| {
            for job in jobs {
                done[job].fetch_add(1, Ordering::Relaxed);
            }
        });
        assert_eq!(done.map(AtomicUsize::into_inner), [1; 100]);
    }
}
