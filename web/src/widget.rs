//! A mounted element, as the loader holds it.

use crate::ask::Outage;
use crate::focus::keep_focus;
use crate::host::{Host, HostHandle};
use leptos::prelude::*;
use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

const STYLES: [&str; 2] = [include_str!("../styles/theme.css"), include_str!("../styles/widget.css")];

/// What the loader can ask of any element.
pub(crate) trait Controller {
    /// Reads the element's attributes again, all but its position.
    fn configure(&self) {}

    /// Starts from a position, or from the element's own example. `is_attribute` says whether the
    /// attributes that go with a position, such as `moves`, are about this one.
    fn open(&self, position: Option<String>, is_attribute: bool);

    fn position(&self) -> Option<String>;

    /// Whether it was given a position that needs a larger bundle.
    fn is_outgrown(&self) -> bool {
        false
    }

    /// All that [`Self::restore`] needs, as a value that JSON can hold; or `undefined`.
    fn save(&self) -> JsValue;

    /// Says whether the value could be read.
    fn restore(&self, saved: JsValue) -> bool;
}

/// Freeing it ends the element's effects and withdraws its requests.
#[wasm_bindgen]
pub struct Widget {
    controller: Box<dyn Controller>,
    _mounted: Box<dyn Any>,
}

impl Widget {
    /// Mounts the view that `build` gives, with the host and the engines in its context.
    pub(crate) fn new<C: Controller + 'static>(
        host: Host,
        styles: &[&str],
        build: impl FnOnce() -> (C, AnyView) + 'static,
    ) -> Self {
        #[cfg(debug_assertions)]
        console_error_panic_hook::set_once();
        STYLES.iter().chain(styles).for_each(|css| host.adopt(css));
        let built = Rc::new(Cell::new(None));
        let slot = built.clone();
        let mounted = leptos::mount::mount_to(host.frame(), move || {
            keep_focus(&host.frame());
            provide_context(HostHandle::new_local(host));
            Outage::provide();
            let (controller, view) = build();
            slot.set(Some(controller));
            view
        });
        Self { controller: Box::new(built.take().expect("mounting is synchronous")), _mounted: Box::new(mounted) }
    }
}

#[wasm_bindgen]
impl Widget {
    pub fn configure(&self) {
        untrack(|| self.controller.configure());
    }

    pub fn open(&self, position: Option<String>, is_attribute: bool) {
        untrack(|| self.controller.open(position, is_attribute));
    }

    pub fn position(&self) -> Option<String> {
        untrack(|| self.controller.position())
    }

    #[wasm_bindgen(js_name = isOutgrown)]
    pub fn is_outgrown(&self) -> bool {
        untrack(|| self.controller.is_outgrown())
    }

    pub fn save(&self) -> JsValue {
        untrack(|| self.controller.save())
    }

    pub fn restore(&self, saved: JsValue) -> bool {
        untrack(|| self.controller.restore(saved))
    }
}
