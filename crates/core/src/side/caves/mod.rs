//! Caves: three ways to hollow the land, and the joining that makes the result playable.

mod chambers;
mod join;
mod links;
mod walk;

use super::bits::Bits;
use super::body::Body;
use super::profile::{BEDROCK_ROWS, Surface};
use crate::map::Side;
use crate::math::hash::Seed;

/// Rock that is left between a cave and the sea, or a sealed hole.
const SEAL: i32 = 4;
/// Rock that is left over a chamber.
const ROOF: i32 = 5;

/// The ground that is left of the land. `sealed` is the water and air that caves should stay out of.
pub fn hollow(land: &Bits, sealed: &Bits, surface: &Surface, side: &Side, seed: Seed) -> Bits {
    let extent = land.extent;
    let mut caves = Bits::empty(extent);
    if side.automaton.enabled {
        chambers::add_automaton(&mut caves, &side.automaton, surface, seed.purpose("automaton"));
    }
    if side.noise.enabled {
        chambers::add_noise(&mut caves, &side.noise, surface, seed.purpose("noise caves"));
    }
    caves = caves.without(&land.inverted().grown(ROOF));
    if side.walk.enabled {
        walk::add_walks(&mut caves, &side.walk, surface, seed.purpose("walk"));
    }
    if caves.is_empty() {
        return land.clone();
    }

    let mut diggable = land.without(&Bits::rows(extent, extent.height - BEDROCK_ROWS..extent.height));
    if !extent.wrap {
        [0, extent.width - 1].into_iter().for_each(|x| diggable.set(x, 0..extent.height, false));
    }
    let seal = sealed.grown(SEAL);
    let rock = join::Rock { land, diggable: &diggable, seal: &seal, body: Body::of(&side.player) };
    rock.join(&caves.and(&diggable).without(&seal), side.keep_islands, seed.purpose("tunnels"))
}
