//! Turns a document into batches of instanced meshes.
