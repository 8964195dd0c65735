//! Turns pixels into heights: shades of gray, or elevations packed into colors.

use super::collector::{Collector, Run};
use super::decoded::{Decoded, Unit};
use crate::import::Choices;
use crate::import::choices::Choice;
use crate::import::error::Result;
use std::ops::ControlFlow;

/// Enough pixels to tell how colors are used.
const SURVEYED: usize = 1 << 20;

/// Takes a run of pixels, channel after channel, and says whether it wants more.
pub(super) type Visit<'a> = &'a mut dyn FnMut(Run, &[f32]) -> ControlFlow<()>;

pub(super) struct Picture {
    pub format: String,
    pub size: (usize, usize),
    /// Gray, gray and alpha, RGB, or RGBA.
    pub channels: usize,
    /// The value of white.
    pub full: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Coding {
    Brightness,
    Red,
    TerrainRgb,
    Terrarium,
}

impl Choice for Coding {
    const KEY: &str = "encoding";
    const LABEL: &str = "Heights are in";
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Brightness, "brightness", "Brightness"),
        (Self::Red, "red", "Red alone"),
        (Self::TerrainRgb, "terrain-rgb", "Terrain-RGB"),
        (Self::Terrarium, "terrarium", "Terrarium"),
    ];
}

impl Picture {
    /// `scan` decodes the picture from its start. Colors take two scans: a short one to guess their meaning,
    /// and one to read them, since packed elevations must be unpacked before they are reduced.
    pub fn read(self, choices: &mut Choices, mut scan: impl FnMut(Visit) -> Result<()>) -> Result<Decoded> {
        let coding = if self.channels < 3 {
            Coding::Red
        } else {
            let mut survey = Survey::default();
            scan(&mut |_, pixels| survey.add(pixels, self.channels))?;
            choices.choose(survey.guess(self.full))?
        };
        let mut collector = Collector::new(self.size);
        let mut heights = Vec::new();
        scan(&mut |run, pixels| {
            heights.clear();
            heights.extend(pixels.chunks_exact(self.channels).map(|pixel| coding.height(pixel, self.full)));
            collector.put(run, &heights);
            ControlFlow::Continue(())
        })?;
        let (format, unit) = match coding {
            Coding::Brightness | Coding::Red => (self.format, Unit::Share),
            Coding::TerrainRgb => ("Terrain-RGB tile".into(), Unit::Meters),
            Coding::Terrarium => ("Terrarium tile".into(), Unit::Meters),
        };
        Ok(Decoded { format, samples: collector.finish(), unit, full: self.full, spacing: None })
    }
}

impl Coding {
    fn height(self, pixel: &[f32], full: f32) -> f32 {
        let packed = || {
            let byte = |channel: usize| f64::from((pixel[channel] * 255.0 / full).round());
            if is_clear(pixel) { f64::NAN } else { 65_536.0 * byte(0) + 256.0 * byte(1) + byte(2) }
        };
        match self {
            Self::Red => pixel[0],
            Self::Brightness => {
                let luma =
                    0.299 * f64::from(pixel[0]) + 0.587 * f64::from(pixel[1]) + 0.114 * f64::from(pixel[2]);
                (if full > 1.0 { luma.round() } else { luma }) as f32
            }
            Self::TerrainRgb => ((packed() - 100_000.0) / 10.0) as f32,
            Self::Terrarium => (packed() / 256.0 - 32_768.0) as f32,
        }
    }
}

fn is_clear(pixel: &[f32]) -> bool {
    pixel.get(3) == Some(&0.0)
}

#[derive(Default)]
struct Survey {
    seen: usize,
    opaque: usize,
    colored: usize,
    red_only: usize,
    /// Pixels whose red is that of land or sea floor in each packing.
    terrain_rgb: usize,
    terrarium: usize,
    /// Places where red changes, and those among them where green jumps as a lower digit does.
    red_steps: usize,
    carries: usize,
}

impl Survey {
    fn add(&mut self, pixels: &[f32], channels: usize) -> ControlFlow<()> {
        let mut previous: Option<&[f32]> = None;
        for pixel in pixels.chunks_exact(channels).filter(|pixel| !is_clear(pixel)) {
            self.opaque += 1;
            self.colored += usize::from(pixel[0] != pixel[1] || pixel[1] != pixel[2]);
            self.red_only += usize::from(pixel[1] == 0.0 && pixel[2] == 0.0);
            self.terrain_rgb +=
                usize::from(pixel[0] == 1.0 || pixel[0] == 2.0 || (pixel[0] == 0.0 && pixel[1] >= 64.0));
            self.terrarium += usize::from((85.0..=163.0).contains(&pixel[0]));
            if let Some(before) = previous.replace(pixel).filter(|before| before[0] != pixel[0]) {
                self.red_steps += 1;
                self.carries += usize::from((pixel[1] - before[1]).abs() > 24.0);
            }
        }
        self.seen += pixels.len() / channels;
        if self.seen < SURVEYED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn guess(&self, full: f32) -> Coding {
        let nearly_all = |count: usize| count * 100 >= self.opaque * 99;
        let could_be_packed = full == 255.0 && self.carries * 2 >= self.red_steps;
        if self.colored == 0 {
            Coding::Brightness
        } else if self.red_only == self.opaque && self.terrarium < self.opaque {
            Coding::Red
        } else if could_be_packed && nearly_all(self.terrain_rgb) {
            Coding::TerrainRgb
        } else if could_be_packed && nearly_all(self.terrarium) {
            Coding::Terrarium
        } else {
            Coding::Brightness
        }
    }
}
