//! Reads the files of one place into one map, in the coordinates of the first.

use frontage_generators::{Error, Result, document::conversion::Conversion, geometry::Point};

use super::{
    ImportOptions, credit,
    features::Map,
    grid::{Grid, median_point},
    layers, limits, part,
    tally::Tally,
    text,
};

/// Files in one import, and their bytes together.
const MOST_FILES: usize = 100;
const MOST_BYTES: usize = 96_000_000;

/// The shapes come sorted into their layers. `on_file` is told how many files have been read.
pub fn read(
    texts: &[&str],
    options: &ImportOptions,
    tally: &mut Tally,
    on_file: &dyn Fn(usize),
) -> Result<(Map, Grid)> {
    if texts.len() > MOST_FILES {
        return Err(Error::too_large("text", format!("has {} files; the limit is {MOST_FILES}", texts.len())));
    }
    if texts.len() > 1 && texts.iter().map(|text| text.len()).sum::<usize>() > MOST_BYTES {
        let reason = format!("is larger than {} MB in all; save a smaller part of the map", MOST_BYTES / 1_000_000);
        return Err(Error::too_large("text", reason));
    }
    let mut files = Vec::new();
    for (index, text) in texts.iter().enumerate() {
        let mut map = Map { keeps_properties: options.keep_properties, ..Map::default() };
        text::read(text, &mut map, tally).map_err(|error| of_file(error, index))?;
        map.shapes.iter_mut().for_each(layers::mend_form);
        map.credit = Some(credit::of(&map));
        if !map.measured().is_empty() {
            files.push((index, Grid::of(&map, options, tally).map_err(|error| of_file(error, index))?, map));
        }
        on_file(index + 1);
    }

    let has_streets = files.iter().any(|(_, _, map)| layers::has_streets(map));
    let mut whole: Option<(Map, Grid)> = None;
    for (index, grid, mut map) in files {
        let scale = part::gather(&mut map, &grid, options, tally);
        layers::sort(&mut map, options.polygons, has_streets, scale, tally);
        map.all_mut().for_each(|shape| shape.tags.unit = grid.unit());
        match &mut whole {
            None => whole = Some((map, grid)),
            Some(whole) => add(whole, map, &grid).map_err(|error| of_file(error, index))?,
        }
    }
    whole.ok_or_else(|| limits::nothing_to_build(tally))
}

/// The path `text[2]` tells the caller's wrapper which file is at fault.
fn of_file(error: Error, index: usize) -> Error {
    Error { path: format!("text[{index}]"), ..error }
}

fn add((whole, own): &mut (Map, Grid), mut map: Map, grid: &Grid) -> Result<()> {
    if grid != own {
        let [from, to] = [grid.geo_at(median_point(&map)), own.geo_at(median_point(whole))];
        let Some(conversion) = Conversion::between(&from, &to) else {
            let (from, to) = (limits::frame_of(&from), limits::frame_of(&to));
            return Err(Error::invalid("text", format!("is in {from}, but the first file is in {to}; convert one")));
        };
        let converted = |point: Point| own.point_of(conversion.apply(grid.place(point)));
        map.all_mut().for_each(|shape| shape.move_points(&converted));
    }
    map.all_mut().for_each(|shape| shape.index += whole.features);
    whole.features += map.features;
    whole.shapes.append(&mut map.shapes);
    whole.open.append(&mut map.open);
    whole.points.append(&mut map.points);
    whole.altitudes =
        [whole.altitudes, map.altitudes].into_iter().flatten().reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
    whole.credit = Some(credit::joined(whole.credit.as_deref().unwrap_or_default(), &map.credit.unwrap_or_default()));
    Ok(())
}
