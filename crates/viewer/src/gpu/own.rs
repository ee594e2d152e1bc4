//! A caller's own materials on the GPU. Each image is uploaded once, however many materials and chunks use it.
//!
//! WebGL validates every call, so none of the `unsafe` here can go wrong.

use super::materials::mipmap;
use super::program::vec3;
use crate::finish::{Finish, Finishes, Wrap};
use std::collections::BTreeMap;
use three_d::context::{self as gl, HasContext};
use three_d::{Context, Interpolation, Program, Texture2D, Wrapping};
use web_sys::ImageBitmap;

/// By their ids. They outlast a lost context.
pub type Images = BTreeMap<String, ImageBitmap>;

pub struct OwnMaterials {
    context: Context,
    pub finishes: Finishes,
    textures: BTreeMap<String, Texture2D>,
    /// For a map that a material does not have, or not yet.
    white: Texture2D,
}

impl OwnMaterials {
    pub fn new(context: &Context) -> Self {
        let white = super::materials::repeating_map(context, 1, &[[u8::MAX; 4]]);
        Self { context: context.clone(), finishes: Finishes::default(), textures: BTreeMap::new(), white }
    }

    /// Uploads new images and frees those that have gone, and says whether there were any.
    pub fn update(&mut self, images: &Images) -> bool {
        if self.textures.keys().eq(images.keys()) {
            return false;
        }
        self.textures.retain(|id, _| images.contains_key(id));
        for (id, image) in images {
            self.textures.entry(id.clone()).or_insert_with(|| upload(&self.context, image));
        }
        true
    }

    /// Sets those uniforms of `own.glsl` and `own.frag` that the program has.
    pub fn bind(&self, program: &Program, finish: &Finish) {
        let texture = |id: &Option<String>| id.as_ref().and_then(|id| self.textures.get(id));
        let maps = [
            ("colorMap", &finish.color_map),
            ("normalMap", &finish.normal_map),
            ("roughnessMap", &finish.roughness_map),
            ("emissionMap", &finish.glow_map),
        ];
        for (name, id) in maps.into_iter().filter(|(name, _)| program.requires_uniform(name)) {
            program.use_texture(name, texture(id).unwrap_or(&self.white));
            self.sample_as(finish);
        }
        let normal_scale = texture(&finish.normal_map).map_or(0.0, |_| finish.normal_scale);
        program.use_uniform_if_required("baseColor", vec3(finish.color));
        program.use_uniform_if_required("glow", vec3(finish.glow));
        for (name, value) in [
            ("roughness", finish.roughness),
            ("metalness", finish.metalness),
            ("opacity", finish.opacity),
            ("normalScale", normal_scale),
            ("cutoff", finish.solid_from().unwrap_or(0.0)),
            ("mapsMetalness", f32::from(finish.maps_metalness)),
            ("mapsAlpha", f32::from(finish.solid_from().is_some())),
        ] {
            program.use_uniform_if_required(name, value);
        }
    }

    /// For the texture that was bound last. Two materials may sample one image differently.
    fn sample_as(&self, finish: &Finish) {
        let [across, up] = finish.wrap.map(|wrap| match wrap {
            Wrap::Repeat => gl::REPEAT,
            Wrap::Clamp => gl::CLAMP_TO_EDGE,
            Wrap::Mirror => gl::MIRRORED_REPEAT,
        });
        let filter = if finish.pixelated { gl::NEAREST } else { gl::LINEAR };
        for (name, value) in [(gl::TEXTURE_WRAP_S, across), (gl::TEXTURE_WRAP_T, up), (gl::TEXTURE_MAG_FILTER, filter)]
        {
            unsafe { self.context.tex_parameter_i32(gl::TEXTURE_2D, name, value as i32) };
        }
    }
}

/// Top row first, as the image has it.
fn upload(context: &Context, image: &ImageBitmap) -> Texture2D {
    let (width, height) = (image.width(), image.height());
    let (linear, repeat) = (Interpolation::Linear, Wrapping::Repeat);
    let fill = |_: &Texture2D| unsafe {
        let format = gl::RGBA8 as i32;
        context.tex_image_2d_with_image_bitmap(gl::TEXTURE_2D, 0, format, gl::RGBA, gl::UNSIGNED_BYTE, image);
    };
    unsafe {
        Texture2D::new_unchecked::<[u8; 4]>(
            context,
            width,
            height,
            linear,
            linear,
            mipmap(context),
            repeat,
            repeat,
            fill,
        )
    }
}
