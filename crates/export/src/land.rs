//! How much of the land an export shows, since the whole of it runs on to the horizon.

use frontage_generators::{
    document::{Entry, Input},
    geometry::{Aabb, Point, bounds, boxes},
    terrain::{Body, Ground},
    world::World,
};

/// Metres from the origin that are shown of generated hills on which nothing stands.
const EMPTY: f64 = 500.0;
/// Metres of land that are shown round a water, for its banks.
const BANKS: f64 = 30.0;

/// The ground that the entries share: the document's, or else that of the one entry which has a terrain of its own.
pub fn ground_of(world: &World) -> Ground {
    let mut grounds = world.places.iter().map(|place| &place.entry.ground).filter(|ground| !ground.is_flat());
    let first = grounds.next().cloned().unwrap_or_default();
    if grounds.all(|ground| ground.id() == first.id()) { first } else { Ground::default() }
}

/// The entry that is the land, if it was selected.
pub fn entry_of<'a>(world: &'a World) -> Option<&'a Entry<'a>> {
    world.places.iter().map(|place| &place.entry).find(|entry| matches!(entry.input, Input::Land(_)))
}

/// The box round the parts of the land that were asked for, unless that was all of it.
pub fn asked_of(land: &Entry) -> Option<Aabb> {
    land.within.as_ref().map(|boxes| bounds(boxes.iter().flatten().copied()))
}

/// What is shown of the land where nothing else was selected: its given heights or else its water, and its marks.
pub fn own_extent(land: &Entry) -> Aabb {
    let form = land.ground.landform().expect("the land has a terrain");
    let given = form.grid_bounds().filter(|(low, high)| low.cmplt(*high).all());
    let setting = land.ground.terrain().and_then(|terrain| terrain.setting.as_ref());
    let settled = setting.map(|it| (it.center.unwrap_or_default().0, it.radius.map_or(EMPTY, |radius| 2.0 * radius)));
    let wet = given_waters(land).map(|(_, extent)| extent).chain(settled.map(|(at, reach)| (at - reach, at + reach)));
    let wet = Some(bounds(wet.flat_map(<[Point; 2]>::from))).filter(|(low, _)| low.is_finite());
    let around = given.or(wet).unwrap_or((Point::splat(-EMPTY), Point::splat(EMPTY)));
    bounds(form.sculpted().map(|(mark, _)| mark).chain([around]).flat_map(<[Point; 2]>::from))
}

/// Each water that was given, with a box round as much of it as was drawn.
pub fn given_waters<'a>(land: &'a Entry) -> impl Iterator<Item = (&'a Body, Aabb)> {
    let given = land.ground.terrain().map_or(&[][..], |terrain| &terrain.waters);
    land.ground.waters().bodies().iter().filter_map(|body| {
        let water = given.get(body.index)?;
        let extent = match water.path.as_ref().filter(|_| water.runs_on) {
            Some(path) => bounds(path.iter().map(|point| point.0)),
            None => bounds(body.polygons().iter().flat_map(|piece| &piece.outer).copied()),
        };
        Some((body, boxes::grown(extent, BANKS)))
    })
}
