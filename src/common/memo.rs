//! Values that are worked out once each, by whichever thread asks first.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub(crate) struct Memo<V>(Mutex<BTreeMap<String, Arc<OnceLock<V>>>>);

impl<V> Default for Memo<V> {
    fn default() -> Self {
        Memo(Mutex::default())
    }
}

impl<V: Clone> Memo<V> {
    /// Returns the value for `key`, and calls `work` if there is none yet. While `work` runs, only
    /// the threads that ask for the same key have to wait.
    pub fn get(&self, key: &str, work: impl FnOnce() -> V) -> V {
        self.slot(key).get_or_init(work).clone()
    }

    pub fn known(&self, key: &str) -> Option<V> {
        self.slot(key).get().cloned()
    }

    fn slot(&self, key: &str) -> Arc<OnceLock<V>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key.into()).or_default().clone()
    }
}
