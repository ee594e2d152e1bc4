//! Lengths for inner loops. glam's square roots go through libm, which computes them in software in wasm; these take
//! one instruction, which rounds alike on every platform.

use glam::{DVec2, DVec3, Vec3};

pub trait Norm: Sized {
    type Length;

    fn norm(self) -> Self::Length;

    /// At a length of 1; not finite if it has no length.
    fn unit(self) -> Self;

    fn unit_or(self, fallback: Self) -> Self;
}

macro_rules! norms {
    ($($vector:ty => $length:ty),*) => {$(
        impl Norm for $vector {
            type Length = $length;

            fn norm(self) -> $length {
                self.length_squared().sqrt()
            }

            fn unit(self) -> Self {
                self / self.norm()
            }

            fn unit_or(self, fallback: Self) -> Self {
                let scale = self.norm().recip();
                if scale.is_finite() { self * scale } else { fallback }
            }
        }
    )*};
}
norms!(DVec2 => f64, DVec3 => f64, Vec3 => f32);
