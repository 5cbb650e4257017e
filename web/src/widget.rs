//! A mounted element, as the loader holds it.

use crate::Host;
use crate::dom::El;
use leptos::prelude::*;
use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// What the loader can ask of any element.
pub(crate) trait Controller {
    /// Reads the element's attributes again, all but its position.
    fn configure(&self);

    /// Starts from a position, or from the element's own example, with any moves already played.
    fn open(&self, text: Option<String>, played: &str);

    fn position(&self) -> Option<String>;

    /// The message on show about a fault.
    fn fault(&self) -> RwSignal<Option<String>>;

    /// All that [`Self::restore`] needs, for an element that is leaving the page.
    fn save(&self) -> Vec<String>;

    fn restore(&self, saved: &[String]);
}

/// Freeing it ends the element's effects and withdraws its questions.
#[wasm_bindgen]
pub struct Widget {
    controller: Box<dyn Controller>,
    _mounted: Box<dyn Any>,
}

impl Widget {
    pub(crate) fn new<C: Controller + 'static>(host: Host, build: impl FnOnce(Host) -> (C, El) + 'static) -> Self {
        let built = Rc::new(Cell::new(None));
        let slot = built.clone();
        let mounted = leptos::mount::mount_to(host.frame(), move || {
            let frame = El(host.frame().into());
            let (controller, view) = build(host);
            frame.child(view);
            slot.set(Some(controller));
        });
        Self { controller: Box::new(built.take().expect("mounting is synchronous")), _mounted: Box::new(mounted) }
    }
}

#[wasm_bindgen]
impl Widget {
    pub fn configure(&self) {
        self.controller.configure();
    }

    pub fn open(&self, text: Option<String>, played: &str) {
        self.controller.open(text, played);
    }

    pub fn position(&self) -> Option<String> {
        self.controller.position()
    }

    #[wasm_bindgen(getter)]
    pub fn fault(&self) -> Option<String> {
        self.controller.fault().get()
    }

    #[wasm_bindgen(setter)]
    pub fn set_fault(&self, message: Option<String>) {
        self.controller.fault().set(message);
    }

    pub fn save(&self) -> Vec<String> {
        self.controller.save()
    }

    pub fn restore(&self, saved: Vec<String>) {
        self.controller.restore(&saved);
    }
}
