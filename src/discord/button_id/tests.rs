use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[test]
fn released_ids_keep_their_meaning() {
    let actions = "accept decline cancel join leave computer start sit return open hint dms no-dms rematch \
                   verify play=stop draft= draft=3 pick=3-4 seat host pause resume finish bench=3 review=2 ready \
                   yes=finish yes-at-a-cost=3";
    let games = actions.split(' ').map(|action| format!("1:game:11:22:3:{action}"));
    let others = [
        "1:ladder::all:0:7",
        "1:ladder:morra:week:2:7",
        "1:ladder:daily:month:0:7",
        "1:daily:play",
        "1:daily:place:12:3:2",
        "1:daily:review:12:1",
        "1:daily:review:12",
        "1:daily:share:12",
        "1:daily:verify:12",
        "1:event:9:2:join",
        "1:event:9:2:join:3",
        "1:event:9:2:leave",
        "1:event:9:2:start",
        "1:event:9:2:cancel",
        "1:event:9:2:call-off",
        "1:event:9:2:call-off-matches",
        "1:event:9:2:withdraw",
        "1:event:9:2:mine",
        "1:event:9:2:page=1",
        "1:event:9:2:cannot-come",
        "1:event:9:2:stop-asking",
        "1:event:9:2:ask-again",
        "1:event:9:2:accept",
        "1:event:9:2:decline",
        "1:event:9:2:host",
        "1:event:9:2:move",
        "1:event:9:2:guests=1",
        "1:event:9:2:hosts=0",
        "1:event:9:2:ask=skip",
        "1:event:9:2:ask=remove=7",
        "1:event:9:2:yes=hand-over=7",
        "1:event:9:2:yes=move=1800000000000",
        "1:schedule:1",
        "1:later:9:play",
        "1:later:9:decline",
        "1:later:9:close",
        "1:later:9:rematch",
        "1:later:9:turn:3:pick=3-4",
        "1:later:9:review:2:",
        "1:later:9:review:2:1",
        "1:later:9:send:morra:7:",
        "1:later:9:send:bunco:7:8",
        "1:champions:",
        "1:champions:1",
        "1:ladder:night:last-month:0:7",
        "1:setup",
        "1:setup:zone",
        "1:setup:set:threads:never",
        "1:setup:daily:7",
        "1:forget",
        "1:help:overview",
        "1:help:bunco",
        "1:help:privacy",
        "1:start:morra",
        "1:challenge:morra:7",
        "1:challenge:bunco:parlor",
    ]
    .map(String::from);
    let meanings = games.chain(others).map(|id| {
        let button = decode(&id).unwrap();
        assert_eq!(encode(&button), id);
        format!("{id} {button:?}\n")
    });
    insta::assert_snapshot!(meanings.collect::<String>());
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_id_is_refused_or_means_one_thing(
        id in r"\PC{0,100}|[12]:(game|ladder|forget|help|start|challenge)(:([0-9]{0,22}|-1|morra|all|open|pick=\PC{0,4}|é)){0,5}"
    ) {
        if let Some(button) = decode(&id) {
            prop_assert_eq!(decode(&encode(&button)), Some(button));
        }
    }
}
