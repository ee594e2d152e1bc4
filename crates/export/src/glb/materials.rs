//! Each material of a scene as a metallic-roughness one, with its two maps.

use std::sync::{LazyLock, OnceLock};

use frontage_generators::{Color, kit::Material};
use frontage_materials::Pattern;
use gltf_json::{
    Image, Index, Texture,
    image::MimeType,
    material::{AlphaMode, NormalTexture, PbrBaseColorFactor, StrengthFactor},
    texture::{Info, MagFilter, MinFilter, Sampler},
    validation::Checked::Valid,
};

use super::file::{File, extras};
use crate::{features::properties, png};

/// The linear light of each sRGB byte.
pub static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    let linear = |value: f64| if value < 0.04045 { value / 12.92 } else { libm::pow((value + 0.055) / 1.055, 2.4) };
    std::array::from_fn(|byte| linear(byte as f64 / 255.0) as f32)
});

/// By material. Painting takes longer than all the rest of a small file, and tiles and seeds come by the hundred.
static MAPS: [OnceLock<[Vec<u8>; 2]>; Material::ALL.len()] = [const { OnceLock::new() }; _];
static MEANS: [OnceLock<[f32; 4]>; Material::ALL.len()] = [const { OnceLock::new() }; _];

impl File<'_> {
    /// None gives the invisible one of collision meshes.
    pub fn material(&mut self, material: Option<Material>) -> Index<gltf_json::Material> {
        if let Some(&index) = self.materials.get(&material) {
            return index;
        }
        let mut made = material.map_or_else(invisible, |material| self.surface(material));
        made.pbr_metallic_roughness.metallic_factor = StrengthFactor(0.0);
        let index = self.root.push(made);
        self.materials.insert(material, index);
        index
    }

    fn surface(&mut self, material: Material) -> gltf_json::Material {
        let (name, glow) = (material.name(), material.glow().map(|glow| String::from(Color(glow))));
        let extras = extras(&properties(&[("glow", glow.into())]));
        let mut made = gltf_json::Material { name: Some(name.into()), extras, ..Default::default() };
        let pbr = &mut made.pbr_metallic_roughness;
        pbr.roughness_factor = StrengthFactor(material.roughness());
        let Some(pattern) = material.pattern() else { return made };
        let place =
            Material::ALL.iter().position(|&other| other == material).expect("only built-in ones have patterns");
        if self.options.textures {
            let [color, normal] = MAPS[place].get_or_init(|| maps(pattern));
            let index = self.texture(format!("{name}-color"), color);
            pbr.base_color_texture = Some(Info { index, tex_coord: 0, extensions: None, extras: None });
            let index = self.texture(format!("{name}-normal"), normal);
            made.normal_texture =
                Some(NormalTexture { index, scale: 1.0, tex_coord: 0, extensions: None, extras: None });
        } else {
            pbr.base_color_factor = PbrBaseColorFactor(*MEANS[place].get_or_init(|| mean_color(pattern)));
        }
        made
    }

    fn texture(&mut self, name: String, png: &[u8]) -> Index<Texture> {
        if self.root.samplers.is_empty() {
            let (mag_filter, min_filter) = (Some(Valid(MagFilter::Linear)), Some(Valid(MinFilter::LinearMipmapLinear)));
            self.root.push(Sampler { mag_filter, min_filter, ..Sampler::default() });
        }
        let buffer_view = Some(self.view(png, None));
        let (name, mime_type) = (Some(name), Some(MimeType("image/png".into())));
        let source = self.root.push(Image { buffer_view, mime_type, name, uri: None, extensions: None, extras: None });
        self.root.push(Texture { name: None, sampler: Some(Index::new(0)), source, extensions: None, extras: None })
    }
}

/// Its colours and its normals, as PNG files.
fn maps(pattern: Pattern) -> [Vec<u8>; 2] {
    let texture = pattern.texture();
    [texture.color, texture.normal].map(|pixels| {
        let opaque: Vec<[u8; 3]> = pixels.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        png::encode(&opaque, pattern.size)
    })
}

fn mean_color(pattern: Pattern) -> [f32; 4] {
    let pixels = pattern.texture().color;
    let sum = |channel: usize| pixels.iter().map(|pixel| f64::from(LINEAR[usize::from(pixel[channel])])).sum::<f64>();
    [0, 1, 2, 3].map(|channel| (sum(channel) / pixels.len() as f64) as f32)
}

fn invisible() -> gltf_json::Material {
    let (name, alpha_mode) = (Some("collision".into()), Valid(AlphaMode::Mask));
    let mut made = gltf_json::Material { name, alpha_mode, ..Default::default() };
    made.pbr_metallic_roughness.base_color_factor = PbrBaseColorFactor([0.2, 0.9, 0.4, 0.0]);
    made
}
