//! The CPU's share of the sprite path, beside a plain copy of whole instances. These run with warm caches;
//! `pentacade bench --baseline` times the same work inside real frames.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use glam::vec2;
use pentacade::internals::{Circle, Frame, Rect, Step, Workload, sweep};

const COUNTS: [u32; 4] = [1_000, 10_000, 100_000, 1_000_000];
const ITEM_SIZE: f32 = 16.0;
const INSTANCE_BYTES: usize = 16;
const TRAY: Rect = Rect::new(540.0, 660.0, 200.0, 20.0);

fn falling(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("falling");
    for items in COUNTS {
        let (mut workload, mut frame) = (Workload::new(items, ITEM_SIZE, Step::Cpu), Frame::default());
        let [from, mut to] = [1_u8, 2].map(|byte| vec![byte; items as usize * INSTANCE_BYTES]);

        group.throughput(Throughput::Elements(items.into()));
        group.bench_function(BenchmarkId::new("step", items), |timer| timer.iter(|| workload.step()));
        group.bench_function(BenchmarkId::new("pack", items), |timer| {
            workload.draw(&mut frame.begin());
            let mut corners = Vec::new();
            timer.iter(|| {
                corners.clear();
                corners.extend(
                    frame.crowd.as_ref().and_then(|crowd| crowd.corners()).expect("the CPU has the items"),
                );
                black_box(&corners);
            })
        });
        group.bench_function(BenchmarkId::new("copy", items), |timer| {
            timer.iter(|| black_box(&mut to).copy_from_slice(&from))
        });
    }
    group.finish();
}

/// The game layer's three tests, each of every item against the tray.
fn collision(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("collision");
    for items in COUNTS {
        let place = |index: u32| vec2((index * 37 % 1280) as f32, (index * 101 % 719) as f32);
        let balls: Vec<Circle> = (0..items).map(|index| Circle::new(place(index), ITEM_SIZE / 2.0)).collect();
        let (size, motion) = (vec2(ITEM_SIZE, ITEM_SIZE), vec2(1.0, 2.0));

        group.throughput(Throughput::Elements(items.into()));
        group.bench_function(BenchmarkId::new("box", items), |timer| {
            timer.iter(|| hits(&balls, |ball| Rect::around(ball.centre, size).overlaps(TRAY)))
        });
        group.bench_function(BenchmarkId::new("circle", items), |timer| {
            timer.iter(|| hits(&balls, |ball| ball.touches_box(TRAY)))
        });
        group.bench_function(BenchmarkId::new("swept", items), |timer| {
            timer.iter(|| hits(&balls, |ball| sweep(ball, motion, TRAY).is_some()))
        });
    }
    group.finish();
}

fn hits(balls: &[Circle], test: impl Fn(Circle) -> bool) -> usize {
    black_box(balls).iter().filter(|&&ball| test(ball)).count()
}

criterion_group!(benches, falling, collision);
criterion_main!(benches);
