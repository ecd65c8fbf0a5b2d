//! The CPU's share of the sprite path, beside a plain copy of the same bytes.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use pentacade::internals::{Frame, Workload};

const ITEM_SIZE: f32 = 16.0;

fn falling(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("falling");
    for items in [1_000, 100_000, 1_000_000] {
        let (mut workload, mut frame) = (Workload::new(items, ITEM_SIZE), Frame::default());
        workload.batch(&mut frame);
        let mut copy = frame.sprites.clone();

        group.throughput(Throughput::Elements(items.into()));
        group.bench_function(BenchmarkId::new("step", items), |timer| timer.iter(|| workload.step()));
        group.bench_function(BenchmarkId::new("batch", items), |timer| {
            timer.iter(|| workload.batch(black_box(&mut frame)))
        });
        group.bench_function(BenchmarkId::new("copy", items), |timer| {
            timer.iter(|| black_box(&mut copy).copy_from_slice(&frame.sprites))
        });
    }
    group.finish();
}

criterion_group!(benches, falling);
criterion_main!(benches);
