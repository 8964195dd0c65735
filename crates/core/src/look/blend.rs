//! Lays a layer's colors over those under it, by the blend modes of the W3C compositing standard.

use super::Colors;
use super::colors::by_channel;
use super::pigment::Pigment;
use crate::map::Blend;
use crate::math::simd::{Floats, groups, splat};

const WHITE: f32 = 255.0;

/// `alpha` gives how much of the pigment shows, four samples at a time.
#[inline(always)]
pub fn lay(pigment: &Pigment, alpha: impl Fn(usize) -> Floats, blend: Blend, colors: &mut Colors) {
    for at in groups(colors.0[0].cells().len()) {
        let alpha = alpha(at);
        if alpha.above(0.0).any() {
            let under = colors.lanes(at);
            let blended = blended(blend, under, pigment.lanes(at));
            colors.set_lanes(at, by_channel(|channel| under[channel].lerp(blended[channel], alpha)));
        }
    }
}

#[inline(always)]
fn blended(blend: Blend, under: [Floats; 3], over: [Floats; 3]) -> [Floats; 3] {
    let multiply = |a: Floats, b: Floats| a * b * (1.0 / WHITE);
    let screen = |a: Floats, b: Floats| a + b - multiply(a, b);
    match blend {
        Blend::Normal => over,
        Blend::Multiply => by_channel(|channel| multiply(under[channel], over[channel])),
        Blend::Screen => by_channel(|channel| screen(under[channel], over[channel])),
        Blend::Overlay => by_channel(|channel| {
            let (doubled, over) = (under[channel] * 2.0, over[channel]);
            doubled.above(WHITE).select(screen(doubled - WHITE, over), multiply(doubled, over))
        }),
        Blend::Color => with_luminosity(over, luminosity(under)),
    }
}

#[inline(always)]
fn luminosity([red, green, blue]: [Floats; 3]) -> Floats {
    red * 0.3 + green * 0.59 + blue * 0.11
}

/// Keeps the hue, and as much of the saturation as fits.
#[inline(always)]
fn with_luminosity(color: [Floats; 3], target: Floats) -> [Floats; 3] {
    let own = luminosity(color);
    let below = (own - color[0].min(color[1]).min(color[2])).max(1e-6);
    let above = (color[0].max(color[1]).max(color[2]) - own).max(1e-6);
    let kept = (target / below).min((splat(WHITE) - target) / above).saturate();
    by_channel(|channel| target + (color[channel] - own) * kept)
}
