//! The renderer as JavaScript sees it. `js/viewer/` wraps it with a canvas, gestures and a frame loop.

use crate::batch::OwnerSet;
use crate::camera::{Camera, Screen};
use crate::chunk::{Chunks, Roles};
use crate::finish::Finish;
use crate::following;
use crate::gpu::{Frame, Gpu, Images};
use crate::look::{Look, Sun};
use crate::orbit::Orbit;
use crate::overlay::Overlay;
use crate::reading::read_batch;
use crate::setting::Setting;
use glam::{UVec2, Vec2, Vec3};
use serde_wasm_bindgen::{from_value, to_value};
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;
use web_sys::{ImageBitmap, WebGl2RenderingContext};

#[wasm_bindgen]
pub struct Renderer {
    context: WebGl2RenderingContext,
    gpu: Option<Gpu>,
    chunks: Chunks,
    images: Images,
    setting: Setting,
    overlays: Vec<Overlay>,
    orbit: Orbit,
    screen: Screen,
    sun: Sun,
    pub lamplight: f32,
    /// From 0, the quickest, to 2, the best.
    pub quality: u8,
    /// Of construction, from 0 to 1.
    pub progress: f32,
    #[wasm_bindgen(js_name = showsOrder)]
    pub shows_order: bool,
    /// How long the ripples have run.
    #[wasm_bindgen(js_name = rippleSeconds)]
    pub ripple_seconds: f64,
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
            images: Images::new(),
            setting: Setting::default(),
            overlays: Vec::new(),
            orbit: Orbit::default(),
            screen: Screen::unobstructed(Vec2::ONE),
            sun: Sun::at_hour(Sun::USUAL_HOUR),
            lamplight: 0.0,
            quality: Look::BEST_QUALITY,
            progress: 1.0,
            shows_order: false,
            ripple_seconds: 0.0,
        }
    }

    /// A chunk that is refused changes nothing. Each list of `Roles` has a flag for each of its owners. `finishes` lists
    /// the scene's own materials, each after its name.
    #[wasm_bindgen(js_name = setChunk)]
    pub fn set_chunk(
        &mut self,
        name: String,
        batches: Option<Vec<JsValue>>,
        finishes: JsValue,
        underground: Vec<u8>,
        ground: Vec<u8>,
        land: Vec<u8>,
    ) -> Result<(), JsError> {
        let mut own = BTreeMap::new();
        for (name, finish) in from_value::<Vec<(String, Finish)>>(finishes)? {
            own.insert(name, self.chunks.finishes.enrol(finish).ok_or_else(|| JsError::new("too many materials"))?);
        }
        let read = |(i, batch)| read_batch(batch, &own).map_err(|cause| JsError::new(&format!("batches[{i}].{cause}")));
        match batches {
            Some(batches) => self.chunks.set(
                name,
                batches.iter().enumerate().map(read).collect::<Result<_, _>>()?,
                Roles { underground: OwnerSet(underground), ground: OwnerSet(ground), land: OwnerSet(land) },
            ),
            None => self.chunks.remove(&name),
        }
        self.setting = self.chunks.setting();
        Ok(())
    }

    /// Gives the finishes that name an image its pixels, or frees them. Until it has come, they are drawn without it.
    #[wasm_bindgen(js_name = setImage)]
    pub fn set_image(&mut self, id: String, image: Option<ImageBitmap>) {
        match image {
            Some(image) => self.images.insert(id, image),
            None => self.images.remove(&id),
        };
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

    /// The time of day, from 0 to 24.
    #[wasm_bindgen(js_name = setHour)]
    pub fn set_hour(&mut self, hour: f32) {
        self.sun = Sun::at_hour(hour);
    }

    /// In degrees, clockwise from north and above the horizon.
    #[wasm_bindgen(js_name = setSun)]
    pub fn set_sun(&mut self, azimuth: f32, altitude: f32) {
        self.sun = Sun::at(azimuth, altitude);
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
        let (screen, from) = (self.screen, Vec2::new(from_x, from_y));
        self.slide(from, |orbit| orbit.panned(screen, from, Vec2::new(to_x, to_y)));
    }

    pub fn zoom(&mut self, factor: f32, x: f32, y: f32) {
        let (screen, pixel) = (self.screen, Vec2::new(x, y));
        self.slide(pixel, |orbit| orbit.zoomed(screen, factor, pixel));
    }

    /// Lifts an eye that a hill has swallowed.
    #[wasm_bindgen(js_name = keepAboveGround)]
    pub fn keep_above_ground(&mut self) {
        if self.setting.is_uneven {
            self.orbit = following::above_ground(self.orbit, |place| self.chunks.height_at(place));
        }
    }

    /// Whether the scene stands on a terrain.
    #[wasm_bindgen(getter, js_name = isUneven)]
    pub fn is_uneven(&self) -> bool {
        self.setting.is_uneven
    }

    /// Whether any water showed in the last frame. Until that frame is finished, water that is hidden may count too.
    #[wasm_bindgen(getter, js_name = showsWater)]
    pub fn shows_water(&self) -> bool {
        self.gpu.as_ref().is_some_and(Gpu::shows_water)
    }

    /// Of the ground or the water over it; `undefined` where the scene has none.
    #[wasm_bindgen(js_name = heightAt)]
    pub fn height_at(&self, x: f32, z: f32) -> Option<f32> {
        self.chunks.height_at(Vec2::new(x, z))
    }

    /// The point of the ground that lies under a pixel; `undefined` if there is none.
    #[wasm_bindgen(js_name = groundPoint)]
    pub fn ground_point(&self, x: f32, y: f32) -> Option<Vec<f32>> {
        self.chunks.ground_point(self.camera().ray_at(Vec2::new(x, y))).map(|point| point.to_array().into())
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
            setting: self.setting,
            pixels: UVec2::new(self.context.drawing_buffer_width() as u32, self.context.drawing_buffer_height() as u32),
            css_size: self.screen.size,
            look: Look::new(self.sun, self.lamplight, self.quality),
            progress: self.progress,
            shows_order: self.shows_order,
        };
        let gpu = match &mut self.gpu {
            Some(gpu) => gpu,
            None => self.gpu.insert(Gpu::new(self.context.clone())?),
        };
        gpu.draw(&frame, (&self.chunks, &self.images), &self.overlays, self.ripple_seconds)?;
        Ok(true)
    }

    fn camera(&self) -> Camera {
        Camera::new(self.orbit, self.screen, self.setting.whole())
    }

    /// Makes a move that holds on to the ground under a pixel.
    fn slide(&mut self, pixel: Vec2, change: impl Fn(Orbit) -> Orbit) {
        self.orbit = match self.setting.is_uneven {
            true => following::slid(self.orbit, self.screen, pixel, |ray| self.chunks.ground_point(ray), change),
            false => change(self.orbit),
        };
    }
}
