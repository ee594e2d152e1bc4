//! What a map says lies on the ground, where that leaves no room for a house.

use frontage_generators::town::OpenCover;

use super::{
    features::Shape,
    layers::is_called,
    tags::{Tags, is_among},
};

/// Metres across a line of each sort, with its banks or its ballast, where no tag says.
const WATERWAYS: [(&str, f64); 3] = [("river tidal_channel", 16.0), ("canal", 12.0), ("stream ditch drain", 3.0)];
const RAILWAYS: [(&str, f64); 2] =
    [("rail light_rail subway narrow_gauge funicular monorail preserved disused rack", 9.0), ("tram miniature", 2.6)];
const AEROWAYS: [(&str, f64); 2] = [("runway", 60.0), ("taxiway", 25.0)];
/// Metres across a motorway and its verges, which leave no land beside it with a frontage.
const MOTORWAY: f64 = 30.0;
/// Metres. No river that is mapped as a line is wider.
const WIDEST: f64 = 500.0;

const UNBUILT: &str = "grass forest meadow farmland orchard vineyard allotments cemetery grave_yard \
                       recreation_ground village_green flowerbed parking fountain";
const YARDS: &str = "industrial retail commercial garages port paving";
/// Names for a whole landscape, in which towns stand.
const LANDFORMS: &str = "peninsula cape isthmus valley ridge hill plateau mountain_range land nature_reserve";
/// What is drawn on an area that has one of these values.
const COVER_KEYS: &str = "amenity leisure natural landuse railway aeroway man_made type layer";
const COVERS: [(&str, OpenCover); 10] = [
    ("parking", OpenCover::CarPark),
    ("swimming_pool fountain paddling_pool", OpenCover::Pool),
    ("pitch track", OpenCover::Pitch),
    ("beach sand shingle playground", OpenCover::Sand),
    ("wood forest scrub shrub", OpenCover::Wood),
    ("park garden orchard cemetery grave_yard golf_course common", OpenCover::Park),
    ("grass grassland heath meadow wetland village_green recreation_ground dog_park flowerbed", OpenCover::Lawn),
    ("farmland vineyard allotments crop agriculture", OpenCover::Field),
    ("platform pier breakwater apron runway taxiway helipad outdoor_seating", OpenCover::Paving),
    ("railway", OpenCover::Ballast),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LandCover {
    Water,
    /// A line with the sea on its right.
    Coastline,
    /// What a file has of the edge of a water that runs out of it.
    Shoreline,
    /// Runways count too.
    Railway,
    Motorway,
    Square,
    /// Parks, woods, fields and car parks.
    Open,
    /// The paving between works or shops. It is open only in a map that has their footprints.
    Yard,
}

pub fn is_water(shape: &Shape) -> bool {
    matches!(LandCover::of(shape), Some((LandCover::Water | LandCover::Coastline | LandCover::Shoreline, _)))
}

/// What is drawn on an area of open land.
pub fn drawn_on(tags: &Tags) -> Option<OpenCover> {
    let listed = COVERS.iter().find(|(values, _)| tags.has(COVER_KEYS, values)).map(|&(_, cover)| cover);
    listed.or_else(|| tags.has("landuse", YARDS).then_some(OpenCover::Paving))
}

impl LandCover {
    /// What a shape covers the land with, and the width of a line in metres, which is 0 for an area.
    pub fn of(Shape { tags, is_area, .. }: &Shape) -> Option<(Self, f64)> {
        if tags.has("natural", "coastline") {
            Some((Self::Coastline, 0.0))
        } else if tags.has("natural", "shoreline") {
            Some((Self::Shoreline, 0.0))
        } else if tags.is_on("tunnel")
            || !is_area && tags.is_on("waterway") && tags.is_on("covered")
            || tags.has("location parking", "underground rooftop")
        {
            None
        } else if *is_area {
            Self::of_area(tags).map(|cover| (cover, 0.0))
        } else {
            Self::of_line(tags)
        }
    }

    pub fn of_area(tags: &Tags) -> Option<Self> {
        let is_walked = || tags.has("highway area_highway", "pedestrian footway living_street");
        Some(match () {
            _ if tags.is_on("building") => return None,
            _ if tags.has("leisure amenity", "swimming_pool fountain") || tags.has("man_made", "pier breakwater") => {
                Self::Open
            }
            _ if tags.has("waterway", "boatyard dam weir fuel") => return None,
            _ if tags.is_on("waterway water")
                || tags.has("natural landuse", "water bay strait reservoir basin")
                || is_called(tags, "water river lake") =>
            {
                Self::Water
            }
            _ if tags.is_on("railway aeroway") || tags.has("landuse", "railway") || is_called(tags, "railway") => {
                Self::Railway
            }
            _ if is_walked()
                || tags.has("place amenity", "square marketplace")
                || is_called(tags, "square squares") =>
            {
                let is_aloft = tags.is_on("bridge indoor") || tags.number("layer").is_some_and(|layer| layer != 0.0);
                if is_aloft { Self::Open } else { Self::Square }
            }
            _ if tags.has("natural leisure", LANDFORMS) => return None,
            _ if tags.is_on("natural leisure highway")
                || tags.has("landuse amenity", UNBUILT)
                || is_called(tags, "park") =>
            {
                Self::Open
            }
            _ if tags.has("landuse", YARDS) => Self::Yard,
            _ => return None,
        })
    }

    fn of_line(tags: &Tags) -> Option<(Self, f64)> {
        let usual = |key: &str, table: &[(&str, f64)]| {
            let value = tags.get(key)?;
            table.iter().find(|(values, _)| is_among(value, values)).map(|&(_, width)| width)
        };
        let is_motorway = tags.has("highway", "motorway motorway_link")
            || tags.is_on("motorroad")
            || tags.meaning("class fclass type", &[("motorway freeway interstate", ())]).is_some();
        // A metro that is neither bridged nor said to be in a tunnel mostly runs in one.
        let is_buried = tags.number("layer").is_some_and(|layer| layer < 0.0) && tags.has("railway", "subway");
        let (cover, width) = match () {
            _ if is_motorway => return Some((Self::Motorway, MOTORWAY)),
            _ if is_buried => return None,
            _ if tags.is_on("waterway") => (Self::Water, usual("waterway", &WATERWAYS)?),
            _ if is_called(tags, "water river") => (Self::Water, WATERWAYS[0].1),
            _ if is_called(tags, "railway") => (Self::Railway, RAILWAYS[0].1),
            _ => (Self::Railway, usual("railway", &RAILWAYS).or_else(|| usual("aeroway", &AEROWAYS))?),
        };
        Some((cover, tags.length("width").map_or(width, |tagged| tagged.clamp(width / 2.0, WIDEST))))
    }
}
