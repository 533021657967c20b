"""schema.org, FOAF and Dublin Core."""

import pytest


@pytest.mark.parametrize(
    ("turtle", "said", "unsaid"),
    [
        (":Sunset a schema:Photograph ; schema:author :Ann .", "by Ann", "written"),
        (":Odes a schema:Book ; schema:author :Ann .", "written by Ann", "is by"),
        (":Uni schema:subOrganization :Physics .", "includes Physics", "subsidiar"),
        (":Odes dct:hasFormat :Odes_Online .", "in another format as Odes Online", "format is"),
        (
            ":Kettle schema:aggregateRating [ schema:ratingValue 4 ; schema:bestRating 5 ; schema:reviewCount 12 ] .",
            "rated 4 out of 5 in 12 reviews",
            "aggregate",
        ),
        (
            ":Kettle schema:aggregateRating [ schema:ratingValue 4 ; schema:reviewCount 1 ] .",
            "in one review",
            "reviews",
        ),
        (
            ':Kettle schema:offers [ schema:price 9 ; schema:priceCurrency "EUR" ; schema:name "Deal" ] .',
            'offered as "Deal" for 9 EUR',
            "price",
        ),
        (
            ':Shop schema:openingHoursSpecification [ schema:dayOfWeek schema:Monday ; schema:opens "09:00" ; '
            'schema:closes "17:00" ] .',
            "open on Monday from 09:00 to 17:00",
            "closed",
        ),
        (
            ':Shop schema:openingHoursSpecification [ schema:dayOfWeek schema:Sunday ; schema:opens "00:00" ; '
            'schema:closes "00:00" ] .',
            "closed on Sunday",
            "open",
        ),
        (
            ":Post schema:interactionStatistic [ schema:interactionType schema:LikeAction ; "
            "schema:userInteractionCount 1200 ] .",
            "1,200 likes",
            "counter",
        ),
        (
            "[] a schema:BorrowAction ; schema:agent :Bo ; schema:object :Odes ; schema:lender :Al .",
            "Bo borrowed Odes from Al",
            "action",
        ),
        (
            "[] a schema:BuyAction ; schema:agent :Bo ; schema:object :Odes ; schema:actionStatus "
            "schema:FailedActionStatus .",
            "Bo",
            "bought",
        ),
        (
            ":Odes schema:potentialAction [ a schema:BuyAction ; schema:agent :Bo ; schema:object :Copy ] .",
            "potential action",
            "bought",
        ),
        (":Gig schema:eventStatus schema:EventCancelled .", "has been cancelled", "status"),
    ],
)
def test_wording(say, turtle, said, unsaid):
    text = say(turtle)
    assert said in text
    assert unsaid not in text
