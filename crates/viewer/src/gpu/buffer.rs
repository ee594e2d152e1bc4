//! A buffer of 32-bit words that is filled piece by piece, and copied from without leaving the GPU.
//!
//! three-d's own buffers can do neither. WebGL validates every call, so none of the `unsafe` here can go wrong.

use std::ops::Range;
use three_d::Context;
use three_d::context::{self as gl, HasContext};

const WORD_BYTES: usize = 4;

pub struct Buffer {
    context: Context,
    id: Option<gl::Buffer>,
    /// Vertices or indices: WebGL never lets one buffer hold both.
    target: u32,
    capacity: usize,
}

impl Buffer {
    pub fn new(context: &Context, target: u32) -> Self {
        // Without one the context is lost, and all calls do nothing.
        let buffer =
            Self { context: context.clone(), id: unsafe { context.create_buffer() }.ok(), target, capacity: 0 };
        buffer.bind();
        buffer
    }

    pub fn bind(&self) {
        unsafe { self.context.bind_buffer(self.target, self.id) };
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// Throws its content away.
    pub fn resize(&mut self, words: usize) {
        self.capacity = words;
        unsafe {
            self.context.bind_buffer(gl::COPY_WRITE_BUFFER, self.id);
            self.context.buffer_data_size(gl::COPY_WRITE_BUFFER, bytes(words), gl::STATIC_DRAW);
        }
    }

    pub fn write(&self, start: usize, words: &[u32]) {
        unsafe {
            self.context.bind_buffer(gl::COPY_WRITE_BUFFER, self.id);
            self.context.buffer_sub_data_u8_slice(gl::COPY_WRITE_BUFFER, bytes(start), bytemuck::cast_slice(words));
        }
    }

    /// Fills it with some spans of another, end to end.
    pub fn gather(&mut self, source: &Self, spans: &[Range<usize>]) {
        if self.capacity != source.capacity {
            self.resize(source.capacity);
        }
        let (from, to, mut end) = (gl::COPY_READ_BUFFER, gl::COPY_WRITE_BUFFER, 0);
        unsafe {
            self.context.bind_buffer(from, source.id);
            self.context.bind_buffer(to, self.id);
            for span in spans {
                self.context.copy_buffer_sub_data(from, to, bytes(span.start), bytes(end), bytes(span.len()));
                end += span.len();
            }
        }
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if let Some(id) = self.id {
            unsafe { self.context.delete_buffer(id) };
        }
    }
}

pub fn bytes(words: usize) -> i32 {
    (words * WORD_BYTES) as i32
}
