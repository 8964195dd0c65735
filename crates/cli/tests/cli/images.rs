//! Decoded rasters, whatever their format.

use std::io::Cursor;

use exr::prelude::{ReadChannels, ReadLayers};

#[derive(Debug, PartialEq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
    pub values: Vec<f64>,
}

impl Image {
    pub fn png(bytes: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.ignore_checksums(false);
        let mut reader = decoder.read_info().unwrap();
        let mut data = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut data).unwrap();
        let values = match frame.bit_depth {
            png::BitDepth::Sixteen => {
                data.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair).into()).collect()
            }
            _ => data.into_iter().map(f64::from).collect(),
        };
        Self {
            width: frame.width as usize,
            height: frame.height as usize,
            channels: frame.color_type.samples(),
            values,
        }
    }

    pub fn raw(bytes: &[u8], width: usize) -> Self {
        let values: Vec<f64> =
            bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair).into()).collect();
        assert_eq!(bytes.len() % (2 * width), 0);
        Self { width, height: values.len() / width, channels: 1, values }
    }

    pub fn exr(bytes: &[u8]) -> Self {
        let reader = exr::prelude::read().no_deep_data().largest_resolution_level().all_channels();
        let file =
            reader.first_valid_layer().all_attributes().pedantic().from_buffered(Cursor::new(bytes)).unwrap();
        let (size, channels) = (file.layer_data.size, file.layer_data.channel_data.list);
        assert_eq!(channels.iter().map(|channel| channel.name.to_string()).collect::<String>(), "BGR");
        assert!(channels.iter().all(|channel| channel.sample_data == channels[0].sample_data));
        let values = channels[0].sample_data.values_as_f32().map(f64::from).collect();
        Self { width: size.0, height: size.1, channels: 1, values }
    }

    pub fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    pub fn pixel(&self, x: usize, y: usize) -> &[f64] {
        &self.values[(y * self.width + x) * self.channels..][..self.channels]
    }

    /// The pixel nearest to these shares of the width and the height, and its own exact shares.
    pub fn near(&self, across: f64, down: f64) -> (&[f64], [f64; 2]) {
        let [right, bottom] = self.size().map(|side| side as f64 - 1.0);
        let (x, y) = ((across * right).round(), (down * bottom).round());
        (self.pixel(x as usize, y as usize), [x / right, y / bottom])
    }

    pub fn crop(&self, [left, top]: [usize; 2], [width, height]: [usize; 2]) -> Self {
        let pixels =
            (top..top + height).flat_map(|y| (left..left + width).flat_map(move |x| self.pixel(x, y)));
        Self { width, height, channels: self.channels, values: pixels.copied().collect() }
    }
}

/// Checks that the channels of all the images together sum to 255 at each pixel.
pub fn assert_weights_are_whole(images: &[Image]) {
    for (x, y) in (0..images[0].height).flat_map(|y| (0..images[0].width).map(move |x| (x, y))) {
        assert_eq!(images.iter().flat_map(|image| image.pixel(x, y)).sum::<f64>(), 255.0, "at {x}, {y}");
    }
}

/// Checks a normal map of the hillside, whose ground faces west and a little south.
pub fn assert_faces_down_the_hillside(normals: &Image, green_is_north: bool) {
    let north = if green_is_north { -0.1 } else { 0.1 };
    let expected = [-0.3, north, 1.0].map(|part| (part / 1.1f64.sqrt() + 1.0) * 127.5);
    for (found, expected) in normals.near(0.6, 0.5).0.iter().zip(expected) {
        crate::support::assert_near(*found, expected, 1.0);
    }
}
