//! Tells a caller how far a long export has come. A format only calls `report`, whether or not anyone listens.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use frontage_generators::Result;

/// A listener hears of no smaller step than this share of the work, so that a format may report as often as it likes.
const SMALLEST_STEP: f64 = 0.005;

struct Listener {
    on_progress: Box<dyn Fn(f64)>,
    last_share: Cell<f64>,
}

thread_local! {
    static LISTENER: RefCell<Option<Rc<Listener>>> = const { RefCell::new(None) };
}

/// Puts the listener of an outer call back, even after a panic.
struct Restore(Option<Rc<Listener>>);

impl Drop for Restore {
    fn drop(&mut self) {
        LISTENER.set(self.0.take());
    }
}

/// Runs an export on this thread, and tells `on_progress` the share of it that is done. The shares rise, and end with
/// 1 if it succeeds.
pub fn with_progress<T>(on_progress: impl Fn(f64) + 'static, export: impl FnOnce() -> Result<T>) -> Result<T> {
    let listener = Listener { on_progress: Box::new(on_progress), last_share: Cell::new(0.0) };
    let _outer = Restore(LISTENER.replace(Some(Rc::new(listener))));
    export().inspect(|_| report(1, 1))
}

/// Says that `done` of `total` is done, in any unit of work.
pub(crate) fn report(done: usize, total: usize) {
    // The listener may start an export of its own, so it is not called while it is borrowed.
    let Some(listener) = LISTENER.with_borrow(Clone::clone) else { return };
    let share = (done as f64 / total.max(1) as f64).min(1.0);
    let step = share - listener.last_share.get();
    if step >= SMALLEST_STEP || share == 1.0 && step > 0.0 {
        listener.last_share.set(share);
        (listener.on_progress)(share);
    }
}

#[test]
fn shares_rise_to_one_and_stop_with_the_export() {
    let heard = Rc::new(RefCell::new(Vec::new()));
    let kept = heard.clone();
    let export = || {
        [250, 251, 100, 500].into_iter().for_each(|done| report(done, 1000));
        Ok(())
    };
    with_progress(move |share| kept.borrow_mut().push(share), export).unwrap();
    report(3, 4);
    assert_eq!(*heard.borrow(), [0.25, 0.5, 1.0]);
}
