//! The container: glTF's lists, and the one buffer that their accessors and images point into.

use std::collections::BTreeMap;

use gltf_json::{
    Accessor, Asset, Buffer, Extras, Index, Node, Root, Scene,
    accessor::{ComponentType, GenericComponentType, Type},
    buffer::{Target, View},
    validation::Checked::Valid,
};

use super::{assets::Own, lights::Light, materials::Surface, meshopt::Stream, options::Settings, textures::Textures};
use crate::features::Properties;

/// Megabytes for textures and lists. Growing a large buffer would need room for it twice.
const HEADROOM: usize = 16;

pub struct File<'a> {
    pub root: Root,
    pub settings: &'a Settings,
    pub materials: BTreeMap<Surface, Index<gltf_json::Material>>,
    pub own: &'a Own<'a>,
    pub textures: Textures,
    pub lights: Vec<Light>,
    /// The arrays that are yet to be compressed.
    pub streams: Vec<Stream>,
    buffer: Vec<u8>,
}

/// The form of an accessor's values.
#[derive(Clone, Copy, PartialEq)]
pub struct Column {
    pub component: ComponentType,
    pub shape: Type,
    pub target: Option<Target>,
    /// Whether its floats are written for meshopt's filter of that name.
    pub is_exponential: bool,
}

impl Column {
    pub fn new(component: ComponentType, shape: Type, target: Option<Target>) -> Self {
        Self { component, shape, target, is_exponential: false }
    }

    /// Bytes from one value to the next. Those of vertices are whole words.
    pub fn stride(self) -> usize {
        let size = self.component.size() * self.shape.multiplicity();
        if self.target == Some(Target::ArrayBuffer) { size.next_multiple_of(4) } else { size }
    }
}

impl<'a> File<'a> {
    /// `megabytes` is what its meshes would take if they were not compressed.
    pub fn new(settings: &'a Settings, own: &'a Own<'a>, megabytes: usize) -> Self {
        let megabytes = if settings.meshopt { megabytes / 4 } else { megabytes + megabytes / 10 };
        let buffer = Vec::with_capacity((megabytes + HEADROOM) * 1_000_000);
        let (root, materials, textures, lights, streams) = Default::default();
        Self { root, settings, materials, own, textures, lights, streams, buffer }
    }

    /// Lists an extension without which the file cannot be read.
    pub fn require(&mut self, extension: &str) {
        if !self.root.extensions_used.iter().any(|used| used == extension) {
            self.root.extensions_used.push(extension.into());
            self.root.extensions_required.push(extension.into());
        }
    }

    /// Returns where in the buffer they start.
    pub fn append(&mut self, bytes: &[u8]) -> usize {
        let start = self.buffer.len();
        self.buffer.extend_from_slice(bytes);
        pad(&mut self.buffer, 0);
        start
    }

    pub fn view(&mut self, bytes: &[u8], target: Option<Target>) -> Index<View> {
        let start = self.append(bytes);
        self.root.push(view_of(start, bytes.len(), target))
    }

    /// Vectors of whole numbers are colours, UVs or directions, and so shares of their greatest value.
    pub fn accessor(&mut self, bytes: &[u8], column: Column) -> Index<Accessor> {
        let (view, start) =
            if self.settings.meshopt { self.stream(bytes, column) } else { (self.view(bytes, column.target), 0) };
        let accessor = Accessor {
            buffer_view: Some(view),
            byte_offset: (start > 0).then(|| start.into()),
            count: (bytes.len() / column.stride()).into(),
            component_type: Valid(GenericComponentType(column.component)),
            extensions: None,
            extras: None,
            type_: Valid(column.shape),
            min: None,
            max: None,
            name: None,
            normalized: column.component != ComponentType::F32 && column.shape != Type::Scalar,
            sparse: None,
        };
        self.root.push(accessor)
    }

    pub fn finish(mut self, nodes: Vec<Index<Node>>, about: &Properties, copyright: Option<String>) -> Vec<u8> {
        let decoded = self.compress_streams();
        let byte_length = self.buffer.len().into();
        self.root.push(Buffer { byte_length, name: None, uri: None, extensions: None, extras: None });
        self.root.buffers.extend(decoded);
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

pub fn view_of(start: usize, length: usize, target: Option<Target>) -> View {
    View {
        buffer: Index::new(0),
        byte_length: length.into(),
        byte_offset: Some(start.into()),
        byte_stride: None,
        name: None,
        target: target.map(Valid),
        extensions: None,
        extras: None,
    }
}

pub fn extras(properties: &Properties) -> Extras {
    (!properties.is_empty()).then(|| serde_json::value::to_raw_value(properties).expect("extras are plain data"))
}

fn pad(bytes: &mut Vec<u8>, with: u8) {
    bytes.resize(bytes.len().next_multiple_of(4), with);
}
