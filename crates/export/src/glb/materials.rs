//! Each material of a scene as a metallic-roughness one, with its maps.

use std::sync::{LazyLock, OnceLock};

use frontage_generators::{Color, kit::Material};
use frontage_materials::Pattern;
use gltf_json::{
    Extras, Index, Texture,
    material::{
        AlphaCutoff, AlphaMode, EmissiveFactor, NormalTexture, OcclusionTexture, PbrBaseColorFactor,
        PbrMetallicRoughness, StrengthFactor,
    },
    validation::Checked::Valid,
};

use super::{
    assets::AssetMaterial,
    file::{File, extras},
    palette,
    textures::{Picture, Sampling, info},
};
use crate::{features::properties, png, sources::MAP_SHADE};

/// The linear light of each sRGB byte.
pub static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    let linear = |value: f64| if value < 0.04045 { value / 12.92 } else { libm::pow((value + 0.055) / 1.055, 2.4) };
    std::array::from_fn(|byte| linear(byte as f64 / 255.0) as f32)
});

/// By material. Painting takes longer than all the rest of a small file, and tiles and seeds come by the hundred.
static MAPS: [OnceLock<[Vec<u8>; 2]>; Material::ALL.len()] = [const { OnceLock::new() }; _];
static MEANS: [OnceLock<[f32; 4]>; Material::ALL.len()] = [const { OnceLock::new() }; _];
static PALETTE: LazyLock<Vec<u8>> = LazyLock::new(palette::picture);

/// Of 255. Tints that are this close in every channel share a material.
const SAME_SHADE: u8 = 4;

/// What becomes one material of the file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Surface {
    /// Of collision and navigation meshes.
    Invisible,
    Seen(Material, Tint),
}

/// Where the colour that multiplies a material is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tint {
    Vertices,
    Palette,
    /// In the material itself, as sRGB.
    Shade([u8; 3]),
}

impl File<'_> {
    pub fn material(&mut self, surface: Surface) -> Index<gltf_json::Material> {
        if let Some(&index) = self.materials.get(&surface) {
            return index;
        }
        let made = match surface {
            Surface::Invisible => invisible(),
            Surface::Seen(material, tint) => self.tinted(material, tint),
        };
        let index = self.root.push(made);
        self.materials.insert(surface, index);
        index
    }

    /// In this colour, or in one that the file has and that looks the same.
    pub fn shaded(&mut self, material: Material, color: [u8; 3]) -> Surface {
        let [darkest, lightest] = [[0; 3], [255; 3]].map(|color| Surface::Seen(material, Tint::Shade(color)));
        let is_alike = |surface: &Surface| match surface {
            Surface::Seen(_, Tint::Shade(other)) => (0..3).all(|i| other[i].abs_diff(color[i]) <= SAME_SHADE),
            _ => false,
        };
        let known = self.materials.range(darkest..=lightest).map(|(surface, _)| *surface).find(is_alike);
        known.unwrap_or(Surface::Seen(material, Tint::Shade(color)))
    }

    /// Whether its UVs are taken.
    pub fn has_maps(&self, material: Material) -> bool {
        let own = self.own_material(material);
        self.settings.textures && own.map_or(material.pattern().is_some(), |own| own.maps().next().is_some())
    }

    /// Whether it hides what is behind it, and is not seen from behind.
    pub fn is_solid(&self, material: Material) -> bool {
        let is_open = |own: &AssetMaterial| {
            own.double_sided || own.blends || own.cutoff.is_some() || own.opacity.is_some_and(|it| it < 1.0)
        };
        // The crown of a tree is loose leaves, between which one sees far in.
        material != Material::Foliage && !self.own_material(material).is_some_and(is_open)
    }

    fn own_material(&self, material: Material) -> Option<&AssetMaterial> {
        let Material::Own(index) = material else { return None };
        self.own.materials.get(usize::from(index))
    }

    fn tinted(&mut self, material: Material, tint: Tint) -> gltf_json::Material {
        let own = self.own;
        let mut made = match material {
            Material::Own(index) => self.own_surface(&own.materials[usize::from(index)]),
            built_in => self.surface(built_in),
        };
        let pbr = &mut made.pbr_metallic_roughness;
        match tint {
            Tint::Vertices => {}
            Tint::Palette => {
                let picture = Picture { id: "palette", name: "palette", media_type: "image/png", bytes: &PALETTE };
                let sampling = Sampling { is_table: true, ..Sampling::default() };
                pbr.base_color_texture = Some(info(self.texture(&picture, sampling)));
            }
            Tint::Shade(color @ [red, green, blue]) => {
                pbr.base_color_factor.0.iter_mut().zip(linear(Color(color))).for_each(|(factor, tint)| *factor *= tint);
                made.name = made.name.map(|name| format!("{name} {red:02x}{green:02x}{blue:02x}"));
            }
        }
        made
    }

    fn surface(&mut self, material: Material) -> gltf_json::Material {
        let name = material.name();
        let mut made = gltf_json::Material { extras: glow_extras(material.glow().map(Color)), ..non_metal(name) };
        let pbr = &mut made.pbr_metallic_roughness;
        pbr.roughness_factor = StrengthFactor(material.roughness());
        let Some(pattern) = material.pattern() else { return made };
        let place =
            Material::ALL.iter().position(|&other| other == material).expect("only built-in ones have patterns");
        if self.settings.textures {
            let [color, normal] = MAPS[place].get_or_init(|| maps(pattern));
            let mut texture = |map: &str, bytes: &[u8]| {
                let name = &format!("{name}-{map}");
                self.texture(&Picture { id: name, name, media_type: "image/png", bytes }, Sampling::default())
            };
            pbr.base_color_texture = Some(info(texture("color", color)));
            made.normal_texture = Some(normal_texture(texture("normal", normal), 1.0));
        } else {
            pbr.base_color_factor = PbrBaseColorFactor(*MEANS[place].get_or_init(|| mean_color(pattern)));
        }
        made
    }

    fn own_surface(&mut self, material: &AssetMaterial) -> gltf_json::Material {
        let name = material.name.as_deref().unwrap_or("material");
        let sampling = Sampling { wrap: material.wrap, pixelated: material.pixelated, is_table: false };
        let images = self.own.images;
        let mut texture = |role: &str, map: &Option<String>| {
            let image = images.get(map.as_ref()?).filter(|_| self.settings.textures)?;
            let name = &format!("{name}-{role}");
            let picture = Picture { id: &image.id, name, media_type: &image.media_type, bytes: &image.bytes };
            Some(self.texture(&picture, sampling))
        };
        let color_map = texture("color", &material.color_map);
        let glow_map = texture("glow", &material.glow_map);

        let color = material.color.unwrap_or(Color::WHITE);
        let lacks_map = material.color_map.is_some() && color_map.is_none();
        let [red, green, blue] = linear(if lacks_map { color.shade(MAP_SHADE) } else { color });
        let opacity = material.opacity.unwrap_or(1.0);
        let alpha_mode = match material.cutoff {
            Some(_) => AlphaMode::Mask,
            None if material.blends || opacity < 1.0 => AlphaMode::Blend,
            None => AlphaMode::Opaque,
        };
        // Without the map that says where it shines, all of it would.
        let emitted = material.glow.filter(|_| material.emits && material.glow_map.is_some() == glow_map.is_some());
        let occlusion = |index| OcclusionTexture {
            index,
            strength: StrengthFactor(1.0),
            tex_coord: 0,
            extensions: None,
            extras: None,
        };
        gltf_json::Material {
            alpha_mode: Valid(alpha_mode),
            alpha_cutoff: material.cutoff.map(AlphaCutoff),
            double_sided: material.double_sided,
            normal_texture: texture("normal", &material.normal_map)
                .map(|index| normal_texture(index, material.normal_scale.unwrap_or(1.0))),
            occlusion_texture: texture("occlusion", &material.occlusion_map).map(occlusion),
            emissive_factor: EmissiveFactor(emitted.map_or([0.0; 3], linear)),
            emissive_texture: glow_map.map(info),
            pbr_metallic_roughness: PbrMetallicRoughness {
                base_color_factor: PbrBaseColorFactor([red, green, blue, opacity]),
                base_color_texture: color_map.map(info),
                metallic_factor: StrengthFactor(material.metalness),
                roughness_factor: StrengthFactor(material.roughness.unwrap_or(1.0)),
                metallic_roughness_texture: texture("roughness", &material.roughness_map).map(info),
                ..Default::default()
            },
            extras: glow_extras(material.glow),
            ..non_metal(name)
        }
    }
}

fn non_metal(name: &str) -> gltf_json::Material {
    let mut made = gltf_json::Material { name: Some(name.into()), ..Default::default() };
    made.pbr_metallic_roughness.metallic_factor = StrengthFactor(0.0);
    made
}

fn glow_extras(glow: Option<Color>) -> Extras {
    extras(&properties(&[("glow", glow.map(String::from).into())]))
}

fn normal_texture(index: Index<Texture>, scale: f32) -> NormalTexture {
    NormalTexture { index, scale, tex_coord: 0, extensions: None, extras: None }
}

fn linear(color: Color) -> [f32; 3] {
    color.0.map(|byte| LINEAR[usize::from(byte)])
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
    let mut made = gltf_json::Material { alpha_mode: Valid(AlphaMode::Mask), ..non_metal("collision") };
    made.pbr_metallic_roughness.base_color_factor = PbrBaseColorFactor([0.2, 0.9, 0.4, 0.0]);
    made
}
