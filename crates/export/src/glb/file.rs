//! The container: glTF's lists, and the one buffer that their accessors and images point into.

use std::collections::BTreeMap;

use frontage_generators::kit::Material;
use gltf_json::{
    Accessor, Asset, Buffer, Extras, Index, Node, Root, Scene,
    accessor::{ComponentType, GenericComponentType, Type},
    buffer::{Target, View},
    validation::Checked::Valid,
};

use super::{GlbOptions, assets::Own, lights::Light, textures::Textures};
use crate::features::Properties;

/// Megabytes for textures and lists. Growing a large buffer would need room for it twice.
const HEADROOM: usize = 16;

pub struct File<'a> {
    pub root: Root,
    pub options: &'a GlbOptions,
    /// None is that of collision meshes.
    pub materials: BTreeMap<Option<Material>, Index<gltf_json::Material>>,
    pub own: &'a Own<'a>,
    pub textures: Textures,
    pub lights: Vec<Light>,
    buffer: Vec<u8>,
}

impl<'a> File<'a> {
    pub fn new(options: &'a GlbOptions, own: &'a Own<'a>, megabytes: usize) -> Self {
        let buffer = Vec::with_capacity((megabytes + megabytes / 10 + HEADROOM) * 1_000_000);
        let (root, materials, textures, lights) = Default::default();
        Self { root, options, materials, own, textures, lights, buffer }
    }

    /// Lists an extension without which the file cannot be read.
    pub fn require(&mut self, extension: &str) {
        if !self.root.extensions_used.iter().any(|used| used == extension) {
            self.root.extensions_used.push(extension.into());
            self.root.extensions_required.push(extension.into());
        }
    }

    pub fn view(&mut self, bytes: &[u8], target: Option<Target>) -> Index<View> {
        let view = View {
            buffer: Index::new(0),
            byte_length: bytes.len().into(),
            byte_offset: Some(self.buffer.len().into()),
            byte_stride: None,
            name: None,
            target: target.map(Valid),
            extensions: None,
            extras: None,
        };
        self.buffer.extend_from_slice(bytes);
        pad(&mut self.buffer, 0);
        self.root.push(view)
    }

    /// Vectors of whole numbers are colours, and so shares of their greatest value.
    pub fn accessor(&mut self, bytes: &[u8], of: (ComponentType, Type), target: Option<Target>) -> Index<Accessor> {
        let accessor = Accessor {
            buffer_view: Some(self.view(bytes, target)),
            byte_offset: None,
            count: (bytes.len() / of.0.size() / of.1.multiplicity()).into(),
            component_type: Valid(GenericComponentType(of.0)),
            extensions: None,
            extras: None,
            type_: Valid(of.1),
            min: None,
            max: None,
            name: None,
            normalized: of == (ComponentType::U16, Type::Vec4),
            sparse: None,
        };
        self.root.push(accessor)
    }

    pub fn floats(&mut self, values: &[f32], of: Type, target: Option<Target>) -> Index<Accessor> {
        let bytes: Vec<[u8; 4]> = values.iter().map(|value| (value + 0.0).to_le_bytes()).collect();
        self.accessor(bytes.as_flattened(), (ComponentType::F32, of), target)
    }

    pub fn finish(mut self, nodes: Vec<Index<Node>>, about: &Properties, copyright: Option<String>) -> Vec<u8> {
        let byte_length = self.buffer.len().into();
        self.root.push(Buffer { byte_length, name: None, uri: None, extensions: None, extras: None });
        let scene = Scene { name: Some("Frontage".into()), nodes, extensions: None, extras: extras(about) };
        self.root.scene = Some(self.root.push(scene));
        self.root.asset = Asset { copyright, generator: Some("Frontage".into()), ..Asset::default() };

        let mut json = serde_json::to_vec(&self.root).expect("glTF is plain data");
        pad(&mut json, b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let (json_length, length) = (json.len(), self.buffer.len());
        let start = [*b"glTF", word(2), word(28 + json_length + length), word(json_length), *b"JSON"];
        self.buffer.splice(..0, [start.as_flattened(), &json, &word(length), b"BIN\0"].concat());
        self.buffer
    }
}

pub fn extras(properties: &Properties) -> Extras {
    (!properties.is_empty()).then(|| serde_json::value::to_raw_value(properties).expect("extras are plain data"))
}

fn pad(bytes: &mut Vec<u8>, with: u8) {
    bytes.resize(bytes.len().next_multiple_of(4), with);
}
