//! `EXT_meshopt_compression`. All arrays of one kind are joined into a stream, which is compressed as one view.

use gltf_json::{
    Buffer, Index,
    buffer::{Stride, Target, View},
    extensions,
};
use optimesh::{indexcodec, vertexcodec};
use serde_json::json;

use super::file::{Column, File, view_of};
use crate::features::properties;

const EXTENSION: &str = "EXT_meshopt_compression";
pub const QUANTIZATION: &str = "KHR_mesh_quantization";
/// The extension allows only the first version of the vertex codec, which has one level of effort.
const CODEC_VERSION: i32 = 0;
/// The bits that the largest value of an array has at least, and at most.
const LEAST_BITS: i32 = 14;
const MOST_BITS: i32 = 22;

pub struct Stream {
    column: Column,
    view: Index<View>,
    bytes: Vec<u8>,
}

/// Rounds the values to a power of two, and gives them as the filter `EXPONENTIAL` reads them.
pub fn exponential(values: &mut [f32], coarsest: i32) -> Vec<u8> {
    let (_, magnitude) = libm::frexpf(values.iter().fold(0.0, |most: f32, value| most.max(value.abs())));
    let exponent = coarsest.clamp(magnitude - MOST_BITS, magnitude - LEAST_BITS);
    let unit = libm::ldexpf(1.0, exponent);
    let encoded = |value: &mut f32| {
        let mantissa = (*value / unit).round();
        *value = mantissa * unit;
        ((exponent << 24) | (mantissa as i32 & 0xff_ffff)).to_le_bytes()
    };
    values.iter_mut().flat_map(encoded).collect()
}

impl File<'_> {
    /// Returns the view of their stream, and where in it they start.
    pub fn stream(&mut self, bytes: &[u8], column: Column) -> (Index<View>, usize) {
        let index = self.streams.iter().position(|stream| stream.column == column).unwrap_or_else(|| {
            let view = self.root.push(view_of(0, 0, column.target));
            self.streams.push(Stream { column, view, bytes: Vec::new() });
            self.streams.len() - 1
        });
        let stream = &mut self.streams[index];
        let start = stream.bytes.len();
        stream.bytes.extend_from_slice(bytes);
        (stream.view, start)
    }

    /// Returns the buffer that a reader decodes them into, which has no bytes in the file.
    pub fn compress_streams(&mut self) -> Option<Buffer> {
        let mut decoded = 0;
        for Stream { column, view, bytes } in std::mem::take(&mut self.streams) {
            self.require(EXTENSION);
            let stride = column.stride();
            let is_indices = column.target == Some(Target::ElementArrayBuffer);
            let encoded = if is_indices { encode_indices(&bytes, stride) } else { encode_vertices(&bytes, stride) };
            let extension = properties(&[
                ("buffer", 0.into()),
                ("byteOffset", self.append(&encoded).into()),
                ("byteLength", encoded.len().into()),
                ("byteStride", stride.into()),
                ("count", (bytes.len() / stride).into()),
                ("mode", if is_indices { "TRIANGLES" } else { "ATTRIBUTES" }.into()),
                ("filter", column.is_exponential.then_some("EXPONENTIAL").into()),
            ]);
            self.root.buffer_views[view.value()] = View {
                buffer: Index::new(1),
                byte_stride: (column.target == Some(Target::ArrayBuffer)).then_some(Stride(stride)),
                extensions: Some(extensions::buffer::View { others: properties(&[(EXTENSION, extension.into())]) }),
                ..view_of(decoded, bytes.len(), column.target)
            };
            decoded += bytes.len().next_multiple_of(4);
        }
        let others = properties(&[(EXTENSION, json!({ "fallback": true }))]);
        let extensions = Some(extensions::buffer::Buffer { others });
        (decoded > 0).then(|| Buffer { byte_length: decoded.into(), name: None, uri: None, extensions, extras: None })
    }
}

fn encode_vertices(bytes: &[u8], stride: usize) -> Vec<u8> {
    let count = bytes.len() / stride;
    let mut encoded = vec![0; vertexcodec::encode_vertex_buffer_bound(count, stride)];
    let length = vertexcodec::encode_vertex_buffer_level(&mut encoded, bytes, count, stride, 0, CODEC_VERSION);
    encoded.truncate(length);
    encoded
}

fn encode_indices(bytes: &[u8], width: usize) -> Vec<u8> {
    let number = |bytes: &[u8]| bytes.iter().rfold(0, |number, &byte| number << 8 | u32::from(byte));
    let indices: Vec<u32> = bytes.chunks(width).map(number).collect();
    let vertices = indices.iter().max().map_or(0, |&last| last as usize + 1);
    let mut encoded = vec![0; indexcodec::encode_index_buffer_bound(indices.len(), vertices)];
    let length = indexcodec::encode_index_buffer(&mut encoded, &indices);
    encoded.truncate(length);
    encoded
}
