//! Tiled's JSON map format. Layers are joined as text, since a tree of their values would be many times larger.

use hypso_core::side::look::tileset::{COLUMNS, ROWS};
use serde_json::{Value, json};

use super::tiled::{Document, FORMAT_VERSION, Object, Shape, TILESET_FILE, TILESET_NAME, Tiles};

pub fn write(document: &Document) -> String {
    let (width, height) = (document.map.side.width, document.map.side.height);
    let (object_layers, next_layer, next_object) = document.object_layers();
    let mut layers = Vec::new();
    for (id, name, tiles) in document.tile_layers() {
        let mut layer = json!({
            "type": "tilelayer", "id": id, "name": name, "x": 0, "y": 0, "width": width, "height": height,
            "opacity": 1, "visible": true,
        });
        layers.push(match tiles {
            Tiles::Plain(numbers) => with_list(&layer, "data", &numbers),
            Tiles::Packed(text) => {
                (layer["encoding"], layer["compression"], layer["data"]) =
                    ("base64".into(), "zlib".into(), text.into());
                layer.to_string()
            }
        });
    }
    for layer in object_layers {
        let fields = json!({
            "type": "objectgroup", "id": layer.id, "name": layer.name, "x": 0, "y": 0, "draworder": "topdown",
            "opacity": 1, "visible": layer.is_visible,
        });
        layers.push(with_list(
            &fields,
            "objects",
            &layer.objects.iter().map(object).collect::<Vec<_>>().join(",\n"),
        ));
    }

    let properties =
        document.properties().map(|(name, kind, value)| json!({"name": name, "type": kind, "value": value}));
    let map = json!({
        "type": "map", "version": FORMAT_VERSION, "orientation": "orthogonal", "renderorder": "right-down",
        "width": width, "height": height, "tilewidth": document.tile_size, "tileheight": document.tile_size,
        "infinite": false, "nextlayerid": next_layer, "nextobjectid": next_object,
        "properties": properties, "tilesets": [tileset(document)],
    });
    with_list(&map, "layers", &layers.join(",\n")) + "\n"
}

/// An object with one more field: a list of entries that are already JSON.
fn with_list(fields: &Value, name: &str, entries: &str) -> String {
    let mut text = fields.to_string();
    text.pop();
    format!("{text},\"{name}\":[\n{entries}]}}")
}

fn tileset(document: &Document) -> Value {
    let [image_width, image_height] = document.tileset_size();
    let terrains = document.terrains().map(|terrain| {
        let tiles: Value = terrain.tiles.iter().map(|(tile, sides)| json!({"tileid": tile, "wangid": sides})).collect();
        let color = json!({"name": terrain.name, "color": "#00ff00", "tile": -1, "probability": 1});
        json!({"name": terrain.name, "type": "mixed", "tile": terrain.tiles[0].0, "colors": [color], "wangtiles": tiles})
    });
    json!({
        "firstgid": 1, "name": TILESET_NAME, "image": TILESET_FILE, "imagewidth": image_width,
        "imageheight": image_height, "tilewidth": document.tile_size, "tileheight": document.tile_size,
        "tilecount": COLUMNS * ROWS, "columns": COLUMNS, "margin": 0, "spacing": 0,
        "wangsets": terrains.collect::<Value>(),
    })
}

fn object(object: &Object) -> String {
    let mut fields = json!({
        "id": object.id, "name": object.name, "type": object.kind, "x": object.x, "y": object.y,
        "width": 0, "height": 0, "rotation": 0, "visible": true,
    });
    match object.shape {
        Shape::Tile { gid, width, height } => {
            (fields["gid"], fields["width"], fields["height"]) = (gid.into(), width.into(), height.into());
            fields.to_string()
        }
        Shape::Polygon(ref corners) => {
            let corners: Vec<String> =
                corners.iter().map(|(x, y)| format!(r#"{{"x":{x},"y":{y}}}"#)).collect();
            with_list(&fields, "polygon", &corners.join(","))
        }
    }
}
