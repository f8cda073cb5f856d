use serde_json::Value;

use crate::support::*;

const MODELS: [&str; 5] = ["low-cycle", "high-cycle", "random-no-repeat", "normal", "greedy"];

/// For five players: each model's shares of 4, 5, 6 … declarations.
const SHARES: [&[f64]; 5] = [
    &[
        0.001172, 0.012210, 0.065934, 0.251282, 0.0, 0.013187, 0.036337, 0.067399, 0.105983, 0.153846,
        0.215385, 0.0, 0.0, 0.001221, 0.004689, 0.011233, 0.021490, 0.035897, 0.0, 0.0, 0.0, 0.000049,
        0.000244, 0.000733, 0.001709,
    ],
    &[
        0.041026, 0.093480, 0.114774, 0.081319, 0.179487, 0.154579, 0.118681, 0.079707, 0.043810, 0.015873,
        0.0, 0.035897, 0.021490, 0.011233, 0.004689, 0.001221, 0.0, 0.0, 0.001709, 0.000733, 0.000244,
        0.000049,
    ],
    &[0.006248, 0.024281, 0.058590, 0.112008, 0.184444, 0.269768, 0.344662],
    &[0.057548, 0.207001, 0.381328, 0.295178, 0.058946],
    &[0.113994, 0.274245, 0.351500, 0.215813, 0.044448],
];

const MEANS: [(usize, [f64; 5]); 4] = [
    (5, [11.308376, 8.754530, 8.632072, 6.090973, 5.802476]),
    (4, [13.364723, 10.443315, 9.801300, 7.165771, 6.868392]),
    (3, [16.991090, 13.666546, 12.013565, 10.218261, 9.716876]),
    (2, [16.991090, 13.666546, 12.013565, 10.218261, 9.716876]),
];

fn results(arguments: &str) -> Vec<Value> {
    let results = json(arguments)["results"].as_array().unwrap().clone();
    assert!(results.iter().map(|result| &result["model"]).eq(&MODELS));
    results
}

/// Each count that can occur, with its share.
fn possible(shares: &[f64]) -> impl Iterator<Item = (String, f64)> {
    (4..).zip(shares).filter(|&(_, &share)| share > 0.0).map(|(count, &share)| (format!("{count}"), share))
}

#[test]
fn exact_distributions_match_to_six_decimals() {
    let results = results("domemo --exact");
    for (result, shares) in results.iter().zip(SHARES) {
        assert_eq!(result["distribution"].as_object().unwrap().len(), possible(shares).count());
        possible(shares)
            .for_each(|(count, share)| assert_six_decimals(&result["distribution"][count], share));
    }
    assert_eq!(["mode", "min", "max"].map(|key| &results[3][key]), [6, 4, 8]);
    assert_six_decimals(&results[3]["sd"], 0.979733);
}

#[test]
fn exact_and_simulated_means_match_for_every_deal() {
    for (players, means) in MEANS {
        let exact = results(&format!("domemo --players {players} --exact"));
        let simulated = results(&format!("domemo --players {players}"));
        for ((exact, simulated), mean) in exact.iter().zip(simulated).zip(means) {
            assert_six_decimals(&exact["mean"], mean);
            assert_mean(number(&simulated["mean"]), mean, number(&exact["sd"]), 10_000.0, 0.0);
        }
    }
}

#[test]
fn simulated_distributions_match() {
    // Enough games to expect the rarest outcome ten times.
    for (result, shares) in results("domemo --games 210000").iter().zip(SHARES) {
        let found = result["distribution"].as_object().unwrap();
        assert!(found.keys().all(|count| possible(shares).any(|(allowed, _)| allowed == *count)));
        possible(shares)
            .for_each(|(count, share)| assert_share(number(&found[&count]), share, 210_000.0, 0.0));
    }
}

#[test]
fn at_a_table_skill_and_an_early_seat_both_help() {
    let shares = |table: &str| -> Vec<f64> {
        json(&format!("domemo --table {table}"))["win_share"].as_array().unwrap().iter().map(number).collect()
    };
    let alike = shares("normal,normal,normal,normal,normal");
    assert!(alike.is_sorted_by(|a, b| a > b) && (alike.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{alike:?}");
    assert!(shares("low-cycle,greedy")[1] > 0.8);
}
