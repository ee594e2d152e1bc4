//! Turns a raster's values into metres, and finds those that stand for no data.

use frontage_generators::{Error, Result, Warning};

use super::{
    HeightImportOptions,
    raster::{Meaning, Raster},
};

/// What files use for no data without saying so. No land has a height near them, and a hole in the sea's bed is filled.
const USUAL_BLANKS: [f32; 5] = [-9999.0, -32_767.0, -32_768.0, -99_999.0, -999_999.0];
/// A value beyond this is the largest number of its type, which is used in the same way.
const ENDLESS: f32 = 1e9;
/// Metres above or below 0: a terrain's own limit.
const HIGHEST: f64 = 20_000.0;

pub fn mark_missing(raster: &mut Raster, options: &HeightImportOptions) {
    let named = [raster.no_data, options.no_data].map(|value| value.map_or(f32::NAN, |value| value as f32));
    for value in &mut raster.values {
        if value.abs() > ENDLESS || named.contains(value) || *value < 0.0 && USUAL_BLANKS.contains(value) {
            *value = f32::NAN;
        }
    }
}

/// Whether nothing says how high its greys are.
pub fn needs_range(raster: &Raster, options: &HeightImportOptions) -> bool {
    let is_given = options.range.is_some() || options.scale.is_some() || raster.scale_and_offset.is_some();
    matches!(raster.meaning, Meaning::Greys(_)) && !is_given
}

/// `grid_unit` is the metres in one unit of its coordinates, which its heights share unless they have their own.
pub fn convert(raster: &mut Raster, grid_unit: f64, options: &HeightImportOptions) -> Result<Option<Warning>> {
    let unit = raster.height_unit.unwrap_or(grid_unit);
    let [own_scale, own_offset] = raster.scale_and_offset.unwrap_or([1.0, 0.0]).map(|number| number * unit);
    let offset = options.offset.unwrap_or(0.0);
    let [scale, offset] = match (options.range, options.scale, raster.meaning) {
        (Some(_), Some(_), _) => return Err(Error::invalid("range", "cannot be given with `scale`")),
        (Some([black, white]), _, Meaning::Greys(most)) => [(white - black) / f64::from(most), black + offset],
        (Some(_), ..) => return Err(Error::invalid("range", "is for a grey picture; give `scale` for this file")),
        (None, Some(scale), _) => [scale, offset],
        (None, None, _) => [own_scale, own_offset + offset],
    };
    for value in raster.values.iter_mut().filter(|value| !value.is_nan()) {
        let height = f64::from(*value) * scale + offset;
        if !(-HIGHEST..=HIGHEST).contains(&height) {
            let advice = "give a `scale` that suits it, or `noData` if it stands for none";
            let reason = format!("has the value {value}, which is over {HIGHEST} m from sea level; {advice}");
            return Err(Error::invalid("bytes", reason));
        }
        *value = height as f32;
    }
    let is_assumed =
        raster.height_unit.is_none() && grid_unit != 1.0 && options.scale.or(options.range.map(|it| it[0])).is_none();
    let message = format!("The heights are taken to be in the grid's unit of {grid_unit:.4} m. If not, give `scale`.");
    Ok(is_assumed.then(|| Warning::new("heightUnitAssumed", message)))
}
