//! Tiled's XML map format.

use hypso_core::side::look::tileset::{COLUMNS, ROWS};

use super::tiled::{Document, FORMAT_VERSION, Object, Shape, TILESET_FILE, TILESET_NAME, Tiles};

pub fn write(document: &Document) -> String {
    let size = format!(r#"width="{}" height="{}""#, document.map.side.width, document.map.side.height);
    let tile_size = format!(r#"tilewidth="{0}" tileheight="{0}""#, document.tile_size);
    let (object_layers, next_layer, next_object) = document.object_layers();
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
        format!(
            r#"<map version="{FORMAT_VERSION}" orientation="orthogonal" renderorder="right-down" {size} {tile_size} infinite="0" nextlayerid="{next_layer}" nextobjectid="{next_object}">"#
        ),
        " <properties>".into(),
    ];
    for (name, kind, value) in document.properties() {
        let value = value.as_str().map_or_else(|| value.to_string(), escaped);
        lines.push(format!(r#"  <property name="{name}" type="{kind}" value="{value}"/>"#));
    }
    lines.push(" </properties>".into());
    add_tileset(document, &tile_size, &mut lines);

    for (id, name, tiles) in document.tile_layers() {
        let (encoding, data) = match tiles {
            Tiles::Plain(numbers) => (r#"encoding="csv""#, numbers),
            Tiles::Packed(text) => (r#"encoding="base64" compression="zlib""#, text),
        };
        lines.push(format!(r#" <layer id="{id}" name="{name}" {size}>"#));
        lines.extend([format!("  <data {encoding}>"), data, "</data>".into(), " </layer>".into()]);
    }
    for layer in object_layers {
        let visible = u8::from(layer.is_visible);
        lines.push(format!(r#" <objectgroup id="{}" name="{}" visible="{visible}">"#, layer.id, layer.name));
        lines.extend(layer.objects.iter().map(object));
        lines.push(" </objectgroup>".into());
    }
    lines.push("</map>\n".into());
    lines.join("\n")
}

fn add_tileset(document: &Document, tile_size: &str, lines: &mut Vec<String>) {
    let ([width, height], count) = (document.tileset_size(), COLUMNS * ROWS);
    lines.extend([
        format!(r#" <tileset firstgid="1" name="{TILESET_NAME}" {tile_size} tilecount="{count}" columns="{COLUMNS}">"#),
        format!(r#"  <image source="{TILESET_FILE}" width="{width}" height="{height}"/>"#),
        "  <wangsets>".into(),
    ]);
    for terrain in document.terrains() {
        let (name, first_tile) = (terrain.name, terrain.tiles[0].0);
        lines.push(format!(r#"   <wangset name="{name}" type="mixed" tile="{first_tile}">"#));
        lines.push(format!(r##"    <wangcolor name="{name}" color="#00ff00" tile="-1" probability="1"/>"##));
        for (tile, sides) in terrain.tiles {
            let sides = sides.map(|side| side.to_string()).join(",");
            lines.push(format!(r#"    <wangtile tileid="{tile}" wangid="{sides}"/>"#));
        }
        lines.push("   </wangset>".into());
    }
    lines.extend(["  </wangsets>".into(), " </tileset>".into()]);
}

fn object(Object { id, name, kind, x, y, shape }: &Object) -> String {
    let opening = format!(r#"  <object id="{id}" name="{name}" type="{kind}" x="{x}" y="{y}""#);
    match shape {
        Shape::Tile { gid, width, height } => {
            format!(r#"{opening} gid="{gid}" width="{width}" height="{height}"/>"#)
        }
        Shape::Polygon(corners) => {
            let corners: Vec<String> = corners.iter().map(|(x, y)| format!("{x},{y}")).collect();
            format!(r#"{opening}><polygon points="{}"/></object>"#, corners.join(" "))
        }
    }
}

/// Text as an attribute's value. What XML can't hold at all becomes the replacement character.
fn escaped(text: &str) -> String {
    let written = |character: char| match character {
        '&' | '<' | '>' | '"' | '\t' | '\n' | '\r' => format!("&#{};", u32::from(character)),
        ..' ' | '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER.into(),
        _ => character.into(),
    };
    text.chars().map(written).collect()
}
