"""Predicates that no lexicon has, worded from their names."""

import pytest


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":Bo :manufactures :Anvils .", "Bo manufactures Anvils."),
        (":Bo :reportsTo :Al .", "Bo reports to Al."),
        (":Bo :DEPENDS_ON :Al .", "Bo depends on Al."),
        (":Bo :liveIn :Oslo .", "Bo lives in Oslo."),
        (":Bo :usesTool :Awl .", "Bo uses the tool Awl."),
        (":Bo :supervisedBy :Al .", "Bo is supervised by Al."),
        (":Bo :wasApprovedBy :Al .", "Bo was approved by Al."),
        (":Bo :hasSupervisor :Al .", "Bo's supervisor is Al."),
        (":Bo :supervisor_of :Al .", "Bo is a supervisor of Al."),
        (":Bo :compatibleWith :Al .", "Bo is compatible with Al."),
        (":Bo :shippingAddress :Oslo .", "Bo's shipping address is Oslo."),
        (":Bo :doesNotContain :Nuts .", "Bo does not contain Nuts."),
        (":Bo :inDepartment :Sales .", "Bo is in the department Sales."),
        (":Bo :coverDesignedBy :Al .", "Bo's cover was designed by Al."),
        (":Bo :status :Pending .", "Bo's status is pending."),
        (":Bo :approved :Al .", 'Bo\'s "approved" value is Al.'),
        (":Leeds :lostTo :York .", "Leeds lost to York."),
        (":Order :chargeTo :Bo .", 'Order\'s "charge to" value is Bo.'),
        (':Bo :expiresOn "2001-01-01"^^xsd:date .', "Bo expired on 1 January 2001."),
        (":Mill :built 1947 .", "Mill was built in 1947."),
        (":Mill :sold 1947 .", 'Mill\'s "sold" value is 1947.'),
        (":Mill :employs 40 .", "Mill employs 40."),
        (":Mill :revenue_eur_millions 480 .", "Mill has a revenue of 480 million euros."),
        (":Mill :casesPerMillion 4 .", "Mill's cases per million are 4."),
        (":Mill :floor_area_sq_m 5600 .", "Mill has a floor area of 5,600 square metres."),
        (":Mill :leadTimeDays 21 .", "Mill has a lead time of 21 days."),
        (":Log :file_size_kb 38 .", "Log has a file size of 38 kilobytes."),
        (":Gene :length_kb 38 .", "Gene has a length kb of 38."),
        (':Vase :onDisplay "no" .', "Vase is not on display."),
        (':Review :peerReviewed "yes" .', "Review is peer reviewed."),
        (':Dye :flammable "no" .', "Dye is not flammable."),
        (':Fund :taxExempt "yes" .', "Fund is tax exempt."),
        (':Dodo :couldFly "no" .', "Dodo could not fly."),
        (':Bo :voted "no" .', 'Bo\'s "voted" value is no.'),
        (":Bo :sued :Al .", "Bo sued Al."),
        (":Bo :currentlySignedTo :Acme .", "Bo is currently signed to Acme."),
        (':Bo :hiredOn "2020-03-04"^^xsd:date .', "Bo was hired on 4 March 2020."),
        (':Bo :scheduledFor "2020-03-04"^^xsd:date .', "Bo is scheduled for 4 March 2020."),
    ],
)
def test_a_name_is_read_by_its_grammar(say, turtle, expected):
    assert say(turtle) == expected


READINGS = {
    ":Al": """
        palliates: palliates Al
        negativelyUpregulates: negatively upregulates Al
        drainsInto: drains into Al
        archivesAt: has archives at Al
        contractWith: has a contract with Al
        professorAt: is a professor at Al
        P14i_performed: performed Al
        P98_brought_into_life: brought Al into life
        sfWithin: is within Al
        gene_plays_role_in_process: plays a role in the process Al
        Disease_May_Have_Finding: may have the finding Al
        parentIsMemberOf: 's parent is a member of Al
        memberOfTeam: is a member of the team Al
        memberOfStaff: 's member of staff is Al
        directorOfMusic: 's director of music is Al
        wonMedal: won the medal Al
        foundingPlace: was founded in Al
        inventor: was invented by Al
        approver: 's approver is Al
        fuelUsed: uses the fuel Al
        gainedLandFrom: has gained land from Al
        designedToCarry: was designed to carry Al
        sameCityAs: has the same city as Al
        noLongerUses: no longer uses Al
        talkedTo: talked to Al
        address2: 's address 2 is Al
        LEADS: leads Al
        similar: is similar to Al
        fk_dept: 's department is Al
        Patient.carer: 's carer is Al""",
    '"2004-03-02"^^xsd:date': """
        validUntilDate: is valid until 2 March 2004
        onsetDateTime: 's onset date is 2 March 2004
        dateAccepted: was accepted on 2 March 2004
        dateDepicted: 's depicted date is 2 March 2004
        date_of_first_flight: first flew on 2 March 2004
        deliveryDate: 's delivery date is 2 March 2004
        toDate: 's end date is 2 March 2004""",
    '"2904-03-02"^^xsd:date': "hireDate: 's hire date is 2 March 2904",
    "12345": """
        installs: has 12,345 installs
        height_m: has a height of 12,345 metres
        speed_kmh: has a speed of 12,345 kilometres per hour
        qty: 's quantity is 12,345
        numRooms: has 12,345 rooms
        room_no: 's room number is 12345
        numberOfRoom: 's number of room is 12345
        maxSeats: has a maximum of 12,345 seats
        unitsInStock: has 12,345 units in stock
        ballotsReceived: received 12,345 ballots""",
    "1994": "yearOfManufacture: was manufactured in 1994",
    "false": """
        deceasedBoolean: is not deceased
        allowComments: does not allow comments
        isBestseller: is not a bestseller""",
}


@pytest.mark.parametrize(
    ("value", "reading"),
    [(value, line.strip()) for value, lines in READINGS.items() for line in lines.strip().split("\n")],
)
def test_each_kind_of_name_has_its_reading(say, value, reading):
    name, words = reading.split(": ")
    assert say(f":Bo :{name} {value} .") == f"Bo {words}.".replace(" 's", "'s")


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":Bo :numberOfKeys 1200 .", "Bo has 1,200 keys."),
        (":Bo :keyCount 1 .", "Bo has 1 key."),
        (":Bo :rooms 3 .", "Bo has 3 rooms."),
        (":Bo :weightKg 1200.50 .", "Bo has a weight of 1,200.50 kilograms."),
        (":Bo :salary 52000 .", "Bo has a salary of 52,000."),
        (":Bo :orderId 123456 .", "Bo's order ID is 123456."),
        (":Bo :badge 123456 .", "Bo's badge is 123456."),
        (":Bo :vintage 1947 .", "Bo's vintage is 1947."),
    ],
)
def test_numbers_take_separators_only_where_they_are_amounts(say, turtle, expected):
    assert say(turtle) == expected


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":Bo :isRound false .", "Bo is not round."),
        (":Bo :isEmployee true .", "Bo is an employee."),
        (":Bo :hasGarden false .", "Bo does not have a garden."),
        (":Bo :canSwim false .", "Bo cannot swim."),
        (":Bo :acceptsCards false .", "Bo does not accept cards."),
        (":Bo :inStock true .", "Bo is in stock."),
        (":Bo :petsAllowed false .", "Bo's pets are not allowed."),
        (":Bo :garden false .", 'Bo\'s "garden" value is false.'),
        (":Bo :isNotVerified false .", "Bo is verified."),
    ],
)
def test_a_flag_is_a_statement_or_its_negation(say, turtle, expected):
    assert say(turtle) == expected


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (':Bo :founded :Acme ; :hobby "chess" .', "Bo founded Acme. Bo's hobby is chess."),
        (":Acme :founded 1901 .", "Acme was founded in 1901."),
        (':Bo a foaf:Person ; :position "Engineer" .', "Bo is a person whose position is Engineer."),
        (':Bo a foaf:Person ; :office "B12" .', "Bo's office is B12."),
        (":Bo :club :Chess_Club .", "Bo's club is Chess Club."),
        (":Bo :club :Oslo_FC .", "Bo plays for Oslo FC."),
        (':Parcel :type "express" .', "Parcel's type is express."),
        (":Login :actor :Bo .", "Login's actor is Bo."),
        (':Numpy a :Library ; :language "Python" .', "Numpy is a library. Its language is Python."),
        (':Bo :deathDate "N/A" ; :livesIn :Oslo .', 'Bo lives in Oslo. Bo\'s death date is "N/A".'),
        (
            ':Bo dbo:spouse :Al . :Al :deathDate "9999-12-31" .',
            'Al\'s death date is "9999-12-31".\nBo is married to Al.',
        ),
        (":Bo dbo:height 180 .", "Bo has a height of 180."),
        (":Bo dbo:height 1.8e0 .", "Bo has a height of 1.8 metres."),
        (":Bo :job [ :employer :Acme ] .", "Bo has a job whose employer is Acme."),
    ],
)
def test_a_known_name_used_in_another_sense_stays_true(say, turtle, expected):
    assert say(turtle) == expected
