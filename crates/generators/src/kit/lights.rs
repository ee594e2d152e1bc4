//! Electric light indoors.

use super::{WHITE, pieces};

pieces! {
    /// A flat panel 1 m square, which hangs under the origin.
    CEILING_LIGHT("ceilingLight", LitGlass) = |mesh| mesh.slab(0.5, [-0.5, 0.5], [-0.04, 0.0], WHITE);
}
