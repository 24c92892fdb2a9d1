//! The OpenAPI description, which is made from the routes and the types of their bodies.

use tafl_daily::api::Problem;
use utoipa::{
    Modify, OpenApi,
    openapi::{
        self, Content, Ref, ResponseBuilder,
        security::{HttpAuthScheme, HttpBuilder, SecurityScheme},
    },
};

use super::{dailies, games, health, lists, me, transfers};
use crate::options::MOST_BODY_BYTES;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Tablut's server",
        version = "1",
        description = "Online games, and entries for the Daily game. The server judges every move. Answers may gain fields."
    ),
    servers((url = "/api/v1")),
    paths(dailies::leaderboard, dailies::enter, me::rename, me::forget, health::check, description,
        games::offer, games::pair, games::join, games::play, games::act, games::game, games::socket,
        lists::lobby, lists::my_games, lists::ratings, transfers::make_code, transfers::use_code),
    components(schemas(Problem, tafl_online::api::Command)),
    modifiers(&SharedParts)
)]
struct Api;

/// This description
#[utoipa::path(get, path = "/openapi.json", responses(
    (status = 200, description = "This description."),
    (status = 429, response = RateLimited),
))]
pub(super) async fn description() -> axum::Json<openapi::OpenApi> {
    axum::Json(Api::openapi())
}

macro_rules! refusals {
    ($($name:ident: $description:expr,)*) => {
        $(
            pub(super) struct $name;

            impl utoipa::ToResponse<'static> for $name {
                fn response() -> (&'static str, openapi::RefOr<openapi::Response>) {
                    let problem = Content::new(Some(Ref::from_schema_name("Problem")));
                    let response = ResponseBuilder::new().description($description).content("application/json", problem);
                    (stringify!($name), response.into())
                }
            }
        )*

        fn refusals() -> impl Iterator<Item = (&'static str, openapi::RefOr<openapi::Response>)> {
            [$(<$name as utoipa::ToResponse>::response()),*].into_iter()
        }
    };
}

refusals! {
    Malformed: "`malformed`: the body is not as described, or the name is not allowed.",
    NoToken: "`no-token`.",
    NoDaily: "`no-daily`: not a date, or one before the first Daily.",
    NoGame: "`no-game`.",
    NotAPlayer: "`not-a-player`: the token has no seat in the game.",
    TooLarge: format!("`too-large`: a body has at most {MOST_BODY_BYTES} bytes."),
    RateLimited: "`rate-limited`. Retry-After gives the seconds to wait.",
    Unavailable: "`busy`, `timeout` or `database`. Send the same request again later.",
}

struct SharedParts;

impl Modify for SharedParts {
    fn modify(&self, api: &mut openapi::OpenApi) {
        let token = HttpBuilder::new().scheme(HttpAuthScheme::Bearer).description(Some(
            "32 to 128 letters, digits, - and _, which the device makes up at random and keeps. There is nothing to register.",
        ));
        let components = api.components.get_or_insert_default();
        components.add_security_scheme("token", SecurityScheme::Http(token.build()));
        components.responses.extend(refusals().map(|(name, response)| (name.to_owned(), response)));
    }
}
