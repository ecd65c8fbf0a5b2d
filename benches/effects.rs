//! A whole frame with the shipped effects, beside the same frame without. It needs an adapter, and no window.

const ROUNDS: usize = 61;

fn main() -> anyhow::Result<()> {
    for cost in pentacade::internals::measure_effects(ROUNDS)? {
        let [with, without] = [cost.with, cost.without].map(|time| time.as_secs_f64() * 1e3);
        println!(
            "{} {} {}: {} sprites with effects, {with:.2} ms with and {without:.2} ms without, {:.2} times ({})",
            cost.game,
            cost.mode,
            cost.level,
            cost.sprites_with_effects,
            with / without,
            cost.adapter
        );
    }
    Ok(())
}
