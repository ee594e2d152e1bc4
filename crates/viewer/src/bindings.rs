//! The renderer as JavaScript sees it. `js/viewer/` wraps it with a canvas, gestures and a frame loop.

use crate::batch::OwnerSet;
use crate::bounds::Bounds;
use crate::camera::{Camera, Screen};
use crate::chunk::Chunks;
use crate::gpu::{Frame, Gpu};
use crate::look::Look;
use crate::orbit::Orbit;
use crate::overlay::Overlay;
use crate::reading::read_batch;
use glam::{UVec2, Vec2, Vec3};
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

const NO_SCENE: Bounds = Bounds { min: Vec3::ZERO, max: Vec3::ZERO };

#[wasm_bindgen]
pub struct Renderer {
    context: WebGl2RenderingContext,
    gpu: Option<Gpu>,
    chunks: Chunks,
    bounds: Bounds,
    overlays: Vec<Overlay>,
    orbit: Orbit,
    screen: Screen,
    pub lamplight: f32,
    /// The time of day, from 0 to 24.
    pub hour: f32,
    /// From 0, the quickest, to 2, the best.
    pub quality: u8,
    /// Of construction, from 0 to 1.
    pub progress: f32,
    #[wasm_bindgen(js_name = showsOrder)]
    pub shows_order: bool,
}

#[wasm_bindgen]
impl Renderer {
    #[wasm_bindgen(constructor)]
    pub fn new(context: WebGl2RenderingContext) -> Self {
        console_error_panic_hook::set_once();
        Self {
            context,
            gpu: None,
            chunks: Chunks::default(),
            bounds: NO_SCENE,
            overlays: Vec::new(),
            orbit: Orbit::default(),
            screen: Screen::unobstructed(Vec2::ONE),
            lamplight: 0.0,
            hour: Look::USUAL_HOUR,
            quality: Look::BEST_QUALITY,
            progress: 1.0,
            shows_order: false,
        }
    }

    /// A chunk that is refused changes nothing. `underground` has a flag for each of its owners.
    #[wasm_bindgen(js_name = setChunk)]
    pub fn set_chunk(
        &mut self,
        name: String,
        batches: Option<Vec<JsValue>>,
        underground: Vec<u8>,
    ) -> Result<(), JsError> {
        let read = |(i, batch)| read_batch(batch).map_err(|cause| JsError::new(&format!("batches[{i}].{cause}")));
        match batches {
            Some(batches) => self.chunks.set(
                name,
                batches.iter().enumerate().map(read).collect::<Result<_, _>>()?,
                &OwnerSet(underground),
            ),
            None => self.chunks.remove(&name),
        }
        self.bounds = self.chunks.bounds().unwrap_or(NO_SCENE);
        Ok(())
    }

    /// Takes one flag for each owner of the chunk.
    #[wasm_bindgen(js_name = setHidden)]
    pub fn set_hidden(&mut self, chunk: &str, owners: Vec<u8>) {
        self.chunks.hide(chunk, OwnerSet(owners));
    }

    /// The same, for `framing`.
    #[wasm_bindgen(js_name = setFramed)]
    pub fn set_framed(&mut self, chunk: &str, owners: Vec<u8>) {
        self.chunks.want_framed(chunk, OwnerSet(owners));
    }

    #[wasm_bindgen(js_name = setOverlays)]
    pub fn set_overlays(&mut self, overlays: JsValue) -> Result<(), JsValue> {
        self.overlays = from_value(overlays)?;
        Ok(())
    }

    #[wasm_bindgen(js_name = setScreen)]
    pub fn set_screen(&mut self, screen: JsValue) -> Result<(), JsValue> {
        self.screen = from_value(screen)?;
        Ok(())
    }

    pub fn orbit(&self) -> Result<JsValue, JsValue> {
        Ok(to_value(&self.orbit)?)
    }

    #[wasm_bindgen(js_name = setOrbit)]
    pub fn set_orbit(&mut self, orbit: JsValue) -> Result<(), JsValue> {
        self.orbit = from_value::<Orbit>(orbit)?.within_limits();
        Ok(())
    }

    /// The orbit that shows the framed owners and `points` from the direction of `from`; `undefined` if there are none.
    pub fn framing(&self, from: JsValue, points: Vec<f32>) -> Result<JsValue, JsValue> {
        let points = points.as_chunks().0.iter().copied().map(Vec3::from_array).chain(self.chunks.framed_points());
        Ok(to_value(&from_value::<Orbit>(from)?.framing(self.screen, points))?)
    }

    pub fn turn(&mut self, right: f32, down: f32) {
        self.orbit = self.orbit.turned(Vec2::new(right, down));
    }

    pub fn pan(&mut self, from_x: f32, from_y: f32, to_x: f32, to_y: f32) {
        self.orbit = self.orbit.panned(self.screen, Vec2::new(from_x, from_y), Vec2::new(to_x, to_y));
    }

    pub fn zoom(&mut self, factor: f32, x: f32, y: f32) {
        self.orbit = self.orbit.zoomed(self.screen, factor, Vec2::new(x, y));
    }

    /// The name of the chunk under a pixel, and the owner in it.
    pub fn pick(&self, x: f32, y: f32) -> Result<JsValue, JsValue> {
        Ok(to_value(&self.chunks.pick(self.camera().ray_at(Vec2::new(x, y))))?)
    }

    /// The pixel at which a point is drawn; `undefined` if it is behind the eye.
    pub fn project(&self, x: f32, y: f32, z: f32) -> Option<Vec<f32>> {
        self.camera().pixel_of(Vec3::new(x, y, z)).map(|pixel| pixel.to_array().into())
    }

    /// The point at `height` that is drawn at a pixel; `undefined` beyond the horizon.
    #[wasm_bindgen(js_name = levelPoint)]
    pub fn level_point(&self, x: f32, y: f32, height: f32) -> Option<Vec<f32>> {
        self.camera().level_point(Vec2::new(x, y), height).map(|point| point.to_array().into())
    }

    /// Drops all that lives in the context. The next frame makes it again.
    #[wasm_bindgen(js_name = releaseGpu)]
    pub fn release_gpu(&mut self) {
        self.gpu = None;
    }

    /// Draws a frame, and says whether it could: it cannot while the context is lost.
    pub fn draw(&mut self) -> Result<bool, JsError> {
        if self.context.is_context_lost() {
            return Ok(false);
        }
        let frame = Frame {
            camera: self.camera(),
            bounds: self.bounds,
            ground_level: self.chunks.ground_level(),
            pixels: UVec2::new(self.context.drawing_buffer_width() as u32, self.context.drawing_buffer_height() as u32),
            css_size: self.screen.size,
            look: Look::new(self.hour, self.lamplight, self.quality),
            progress: self.progress,
            shows_order: self.shows_order,
        };
        let gpu = match &mut self.gpu {
            Some(gpu) => gpu,
            None => self.gpu.insert(Gpu::new(self.context.clone())?),
        };
        gpu.draw(&frame, &self.chunks, &self.overlays)?;
        Ok(true)
    }

    fn camera(&self) -> Camera {
        Camera::new(self.orbit, self.screen, self.bounds)
    }
}
