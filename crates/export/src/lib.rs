//! Documents as files for other programs.
//!
//! Each export resolves the world once. `features` describes it as shapes with properties, of which maps, schedules
//! and site plans are made. Models and battle maps add the meshes of its scene.

pub mod csv;
mod features;
pub mod geojson;
pub mod glb;
pub mod heights;
mod land;
mod lights;
mod limit;
mod names;
mod png;
mod progress;
mod schedules;
mod sources;
mod storeys;
pub mod svg;
pub mod vtt;

use frontage_generators::Warning;
use serde::{Serialize, Serializer};
use tsify::Tsify;

pub use features::MapLayer;
pub use progress::with_progress;

/// Hands a macro the formats: each one's module, function and options, its names in JavaScript, and its help.
/// The package's exports, the command's flags and the planner's dialog all follow from this list.
#[doc(hidden)]
#[macro_export]
macro_rules! formats {
    ($then:ident) => {
        $then! {
            glb::export_glb(GlbOptions) => "exportGlb"("GlbOptions"),
                "A document as one binary glTF model.";
            svg::export_svg(SvgOptions) => "exportSvg"("SvgOptions"),
                "A document's site plan or floor plans, as SVG files.";
            vtt::export_vtt(VttOptions) => "exportVtt"("VttOptions"),
                "Universal VTT battle maps of each floor of a document's buildings, or of an area.";
            geojson::export_geo_json(GeoJsonOptions) => "exportGeoJson"("GeoJsonOptions"),
                "A document's lots, footprints and paving as one GeoJSON file.";
            csv::export_csv(CsvOptions) => "exportCsv"("CsvOptions"),
                "Tables of a document's lots, buildings, rooms, instances, figures and dwellings.";
            heights::export_heights(HeightsOptions) => "exportHeights"("HeightsOptions"),
                "A document's finished ground as a 16-bit heightmap, with its scale and place.";
        }
    };
}

frontage_generators::store_schemas!(
    csv::CsvOptions,
    geojson::GeoJsonOptions,
    glb::GlbOptions,
    heights::HeightsOptions,
    svg::SvgOptions,
    vtt::VttOptions
);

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

impl Export {
    fn add(&mut self, name: impl Into<String>, media_type: &'static str, bytes: impl Into<Vec<u8>>) {
        self.files.push(ExportFile { name: name.into(), media_type, bytes: bytes.into() });
    }

    fn finished(mut self) -> Self {
        if self.files.is_empty() {
            self.warnings.push(Warning::new("nothingToExport", "the selection holds nothing for this format"));
        }
        self
    }
}

fn as_bytes<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}
