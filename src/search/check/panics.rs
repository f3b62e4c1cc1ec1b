//! Catches a solver's panics without printing them: shrinking causes hundreds.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    /// This is `Some` while a solver runs on this thread, and receives the message of its panic.
    static MESSAGE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Returns the result of `job`, or where and why it panicked. A panic outside `job` is still
/// printed as usual.
pub(super) fn caught<T>(job: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            let keep = |message: &mut String| *message = panic.to_string();
            if MESSAGE.with_borrow_mut(|message| message.as_mut().map(keep)).is_none() {
                earlier(panic);
            }
        }));
    });
    MESSAGE.set(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(job));
    let message = MESSAGE.take();
    result.map_err(|_| message.unwrap_or_default())
}
