//! Documents as files for other programs.

mod buildings;
mod names;
pub mod svg;

use serde::{Serialize, Serializer};
use tsify::Tsify;

use crate::Warning;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Export {
    pub files: Vec<ExportFile>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ExportFile {
    /// Unique in its export, and safe to use in any folder.
    pub name: String,
    pub media_type: &'static str,
    #[serde(serialize_with = "as_bytes")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    pub bytes: Vec<u8>,
}

fn as_bytes<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}
