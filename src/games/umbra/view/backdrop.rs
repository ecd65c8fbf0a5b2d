//! An empty room, in room units: floor, walls, doors and furniture.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, ivec2, vec2};

use super::super::layout::{FLOOR, TILE, TILES, door};
use super::super::room::{Room, RoomKind};
use super::looks::{self, Sign};
use super::{obstacles, torch};
use crate::base::{Circle, Direction, Rect, positions};
use crate::canvas::{Canvas, Colour, art, ease};

/// Room units per unit of the art.
const ART_SCALE: f32 = TILE / art::umbra::FLOOR[0][0].size.x;
/// The far wall shows its whole height. The others are a tile thick.
const FAR_WALL_HEIGHT: f32 = art::umbra::WALL_FAR[0].size.y * ART_SCALE;
/// The floor and its walls.
pub const BOUNDS: Rect =
    Rect::new(-TILE, -FAR_WALL_HEIGHT, FLOOR.max.x + 2.0 * TILE, FLOOR.max.y + TILE + FAR_WALL_HEIGHT);
/// Indices into a row of floor tiles. The plain ones come up most.
const TILE_VARIANTS: [usize; 12] = [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 5, 1];
const WALL_SHADOW_WIDTH: f32 = 26.0;
/// From a door to the words for its reward.
const SIGN_CAPTION_INSET: Vec2 = vec2(40.0, 54.0);
const TORCHES: [Vec2; 8] = [
    vec2(160.0, -42.0),
    vec2(340.0, -42.0),
    vec2(-15.0, 130.0),
    vec2(515.0, 130.0),
    vec2(-15.0, 375.0),
    vec2(515.0, 375.0),
    vec2(125.0, 518.0),
    vec2(375.0, 518.0),
];
const BANNERS: [Vec2; 2] = [vec2(92.0, -72.0), vec2(408.0, -72.0)];
/// Props stand in the corners, where they are in nobody's way.
const PROPS: [Vec2; 4] = [vec2(36.0, 4.0), vec2(464.0, 4.0), vec2(476.0, 476.0), vec2(24.0, 476.0)];

pub struct Backdrop<'r> {
    pub room: &'r Room,
    /// Where the hero's lantern is, which pillars throw their shadows from.
    pub lantern: Vec2,
    /// Varies the tiles and the props from room to room.
    pub seed: u32,
    /// How open each door is, from 0 to 1, in the order of [`Direction::ALL`].
    pub doors: [f32; 4],
}

impl Backdrop<'_> {
    pub fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        self.draw_floor(canvas);
        self.draw_walls(canvas);
        for side in Direction::ALL {
            self.draw_door(canvas, side, seconds);
        }
        self.draw_furniture(canvas, seconds);
        obstacles::draw(canvas, self.room, self.lantern);
        for (index, at) in (0..).zip(TORCHES) {
            torch::draw(canvas, at, index, looks::scenery(self.room).torchlight, seconds);
        }
    }

    fn draw_floor(&self, canvas: &mut Canvas) {
        let scenery = looks::scenery(self.room).index;
        for (index, cell) in (0..).zip(positions(ivec2(TILES, TILES))) {
            let tile = Rect::tile(FLOOR.min, Vec2::splat(TILE), cell);
            draw_floor_tile(canvas, scenery, tile, ease::scatter(index, self.seed));
        }
        let quarter = art::umbra::CENTREPIECE[scenery];
        for cell in [ivec2(0, 0), ivec2(-1, 0), ivec2(0, -1), ivec2(-1, -1)] {
            let place = Rect::tile(FLOOR.centre(), quarter.size * ART_SCALE, cell);
            canvas.fill(quarter, place).flip_x(cell.x < 0).flip_y(cell.y < 0).lit();
        }
        for side in Direction::ALL {
            canvas
                .sprite(art::common::FADE, door(side))
                .sized(vec2(FLOOR.size().x, WALL_SHADOW_WIDTH))
                .pivoted(vec2(0.5, 0.0))
                .rotated(side.angle() + FRAC_PI_2)
                .tinted(Colour::INK.faded(0.5));
        }
    }

    fn draw_walls(&self, canvas: &mut Canvas) {
        let scenery = looks::scenery(self.room).index;
        let (far, near) = (art::umbra::WALL_FAR[scenery], art::umbra::WALL_NEAR[scenery]);
        for index in 0..TILES {
            let along = index as f32 * TILE;
            canvas.fill(far, Rect::new(along, -FAR_WALL_HEIGHT, TILE, FAR_WALL_HEIGHT)).lit();
            canvas.fill(near, Rect::new(along, FLOOR.max.y, TILE, TILE)).flip_y(true).lit();
            for (x, angle) in [(-TILE / 2.0, -FRAC_PI_2), (FLOOR.max.x + TILE / 2.0, FRAC_PI_2)] {
                // A rotated tile cannot snap its edges to pixels, so it overlaps its neighbours a little.
                canvas.sprite(near, vec2(x, along + TILE / 2.0)).wide(TILE + 0.5).rotated(angle).lit();
            }
        }
        let tower = art::umbra::TOWER[scenery];
        for x in [-TILE / 2.0, FLOOR.max.x + TILE / 2.0] {
            for top in [-FAR_WALL_HEIGHT - 3.0, FLOOR.max.y - 3.0] {
                canvas.sprite(tower, vec2(x, top)).pivoted(vec2(0.5, 0.0)).scaled(ART_SCALE).lit();
            }
        }
    }

    /// Doors are unlit, so that the player sees at a glance whether they are open.
    fn draw_door(&self, canvas: &mut Canvas, side: Direction, seconds: f32) {
        let open = self.doors[side as usize].clamp(0.0, 1.0);
        let region = art::umbra::DOOR[(open * 2.0).round() as usize];
        let height = if side == Direction::Up { FAR_WALL_HEIGHT - 4.0 } else { TILE + 3.0 };
        canvas
            .sprite(region, door(side))
            .sized(vec2(region.size.x * ART_SCALE, height))
            .standing()
            .rotated(side.angle() + FRAC_PI_2)
            .tinted(Colour::hex(0xd8c4cc).mix(Colour::WHITE, open));
        canvas.glow(door(side), 150.0, Colour::GOLD).faded(0.3 * open);
        let bob = side.vector() * (4.0 * ease::wave(seconds) - 24.0);
        canvas
            .sprite(art::umbra::CHEVRON, door(side) + bob)
            .wide(20.0)
            .rotated(side.angle())
            .tinted(Colour::CREAM.faded(0.85 * open));

        let (leads_to, reward) = (self.room.leads_to[side as usize], self.room.rewards[side as usize]);
        let Sign { icon, colour, title } = reward.map_or(looks::room(leads_to), looks::reward);
        let sign = door(side) + side.vector() * (height / 2.0 - 3.0);
        let size = if self.room.is_sealed(side) { 0.0 } else { ease::pop(open) };
        canvas.sprite(art::common::DOT, sign).wide(50.0 * size).tinted(colour);
        canvas.sprite(art::common::DOT, sign).wide(43.0 * size).tinted(Colour::hex(0x3a2a4c));
        canvas.sprite(icon, sign).wide(33.0 * size);
        if reward.is_some() && open > 0.0 {
            let (boss, inward) = (
                if leads_to == RoomKind::Boss { "Boss:\n" } else { "" },
                -side.vector() * SIGN_CAPTION_INSET,
            );
            let caption = canvas
                .label(format_args!("{boss}{title}"), door(side) + inward, 15.0)
                .coloured(colour.mix(Colour::WHITE, 0.55).faded(open))
                .outlined();
            match side {
                Direction::Left => caption.left(),
                Direction::Right => caption.right(),
                Direction::Up | Direction::Down => caption,
            };
            if leads_to == RoomKind::Boss {
                canvas.sprite(art::umbra::ICON_BOSS, sign + vec2(21.0, -17.0)).wide(28.0 * size);
            }
        }
    }

    fn draw_furniture(&self, canvas: &mut Canvas, seconds: f32) {
        let scenery = looks::scenery(self.room).index;
        for at in BANNERS {
            let sway = 0.035 * ease::wave(seconds * 0.35 + at.x);
            canvas
                .sprite(art::umbra::BANNER[scenery], at)
                .pivoted(vec2(0.5, 0.0))
                .scaled(ART_SCALE)
                .rotated(sway)
                .lit();
        }
        let is_clear = |at: Vec2| self.room.layout.obstacle(Circle::new(at, TILE / 2.0), false).is_none();
        if self.room.kind == RoomKind::Treasure && self.room.floor.is_none() {
            canvas
                .sprite(art::umbra::DAIS, FLOOR.centre() + vec2(0.0, 12.0))
                .faded(f32::from(is_clear(FLOOR.centre())));
        } else if self.room.floor.is_none() {
            for (x, mirrored) in [(FLOOR.min.x + 2.0, false), (FLOOR.max.x - 2.0, true)] {
                let corner = vec2(x, 20.0 - FAR_WALL_HEIGHT);
                canvas.sprite(art::umbra::COBWEB, corner).pivoted(Vec2::ZERO).flip_x(mirrored).scaled(0.8);
            }
        }
        for (index, at) in PROPS.into_iter().enumerate().filter(|&(_, at)| is_clear(at)) {
            let prop = art::umbra::PROP[scenery][(index + self.seed as usize) % 2];
            canvas.sprite(prop, at).scaled(ART_SCALE).tinted(Colour::hex(0xa08ca0));
        }
    }
}

/// One lit floor tile, chosen by a `roll` from 0 to 1.
pub fn draw_floor_tile(canvas: &mut Canvas, scenery: usize, tile: Rect, roll: f32) {
    let variant = TILE_VARIANTS[(roll * TILE_VARIANTS.len() as f32) as usize];
    canvas.fill(art::umbra::FLOOR[scenery][variant], tile).lit();
}
