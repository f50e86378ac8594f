//! Assets, tags, policies, grants, the helpers for services, and `formwork::testing`.

mod assets;
#[cfg(unix)]
mod builds;
mod deferred;
mod functions;
mod grants;
mod http;
mod networks;
mod policies;
mod tags;
mod testing;
