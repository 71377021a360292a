// What the server says. `cargo test` makes these types from the Rust ones.
export type * from "../generated/api";
