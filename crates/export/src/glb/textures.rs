//! Images in the file, each once, and the textures that sample them.

use std::collections::BTreeMap;

use frontage_generators::random::Key;
use gltf_json::{
    Image, Index, Texture, extensions,
    image::MimeType,
    texture::{Info, MagFilter, MinFilter, Sampler, WrappingMode},
    validation::Checked::Valid,
};
use serde_json::json;

use super::{assets::Wrap, file::File};
use crate::{ExportFile, features::properties};

const WEBP: &str = "EXT_texture_webp";
/// The source of a texture that has its image in an extension. It is not written.
const NO_SOURCE: u32 = u32::MAX;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sampling {
    pub wrap: [Wrap; 2],
    pub pixelated: bool,
    /// Whether it is a table of colours, which smaller copies would blend.
    pub is_table: bool,
}

pub struct Picture<'a> {
    /// Pictures with one id are one image.
    pub id: &'a str,
    pub name: &'a str,
    pub media_type: &'a str,
    pub bytes: &'a [u8],
}

/// What has been written.
#[derive(Default)]
pub struct Textures {
    images: BTreeMap<String, Index<Image>>,
    samplers: BTreeMap<Sampling, Index<Sampler>>,
    textures: BTreeMap<(usize, Sampling), Index<Texture>>,
    /// The images that lie beside the model.
    pub files: Vec<ExportFile>,
}

impl File<'_> {
    pub fn texture(&mut self, picture: &Picture, sampling: Sampling) -> Index<Texture> {
        let image = self.image(picture);
        if let Some(&known) = self.textures.textures.get(&(image.value(), sampling)) {
            return known;
        }
        let sampler = *self.textures.samplers.entry(sampling).or_insert_with(|| self.root.push(sampler_of(sampling)));
        let mut texture = Texture { name: None, sampler: Some(sampler), source: image, extensions: None, extras: None };
        if picture.media_type == "image/webp" {
            self.require(WEBP);
            let others = properties(&[(WEBP, json!({ "source": image.value() }))]);
            texture.extensions = Some(extensions::texture::Texture { others });
            texture.source = Index::new(NO_SOURCE);
        }
        let index = self.root.push(texture);
        self.textures.textures.insert((image.value(), sampling), index);
        index
    }

    fn image(&mut self, picture: &Picture) -> Index<Image> {
        if let Some(&known) = self.textures.images.get(picture.id) {
            return known;
        }
        let uri = self.settings.shared_textures.then(|| self.textures.file_of(picture));
        let image = Image {
            buffer_view: uri.is_none().then(|| self.view(picture.bytes, None)),
            mime_type: Some(MimeType(picture.media_type.into())),
            name: Some(picture.name.into()),
            uri,
            extensions: None,
            extras: None,
        };
        let index = self.root.push(image);
        self.textures.images.insert(picture.id.into(), index);
        index
    }
}

impl Textures {
    /// It is named by its content, so that models of different packs or releases can share a folder.
    fn file_of(&mut self, &Picture { media_type, bytes, .. }: &Picture) -> String {
        let (media_type, extension) = match media_type {
            "image/jpeg" => ("image/jpeg", "jpg"),
            "image/webp" => ("image/webp", "webp"),
            _ => ("image/png", "png"),
        };
        let word = |bytes: &[u8]| bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
        let Key(hash) = bytes.chunks(8).map(word).fold(Key(bytes.len() as u64), Key::nth);
        let name = format!("texture-{hash:016x}.{extension}");
        if self.files.iter().all(|file| file.name != name) {
            self.files.push(ExportFile { name: name.clone(), media_type, bytes: bytes.to_vec() });
        }
        name
    }
}

pub fn info(index: Index<Texture>) -> Info {
    Info { index, tex_coord: 0, extensions: None, extras: None }
}

fn sampler_of(Sampling { wrap, pixelated, is_table }: Sampling) -> Sampler {
    let [wrap_s, wrap_t] = wrap.map(|wrap| match wrap {
        Wrap::Repeat => Valid(WrappingMode::Repeat),
        Wrap::Clamp => Valid(WrappingMode::ClampToEdge),
        Wrap::Mirror => Valid(WrappingMode::MirroredRepeat),
    });
    let mag_filter = Some(Valid(if pixelated { MagFilter::Nearest } else { MagFilter::Linear }));
    let min_filter = Some(Valid(if is_table { MinFilter::Linear } else { MinFilter::LinearMipmapLinear }));
    Sampler { mag_filter, min_filter, wrap_s, wrap_t, ..Sampler::default() }
}
