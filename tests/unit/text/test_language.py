"""Telling a text's language, and keeping the default where the text gives no sign."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from groundwire_contracts.languages import known
from groundwire_shared.text.language import language_of
from groundwire_shared.text.questions import asked_terms
from groundwire_shared.text.words import term_of, terms_of

TOLD = [
    ("Your order will arrive on Tuesday.", "en"),
    ("The refund for François Lefèvre was sent to Crédit Agricole.", "en"),
    ("Votre commande arrivera mardi.", "fr"),
    ("The Turbo mode is loud.", "en"),
    ("Le prix est de 5 €.", "fr"),
    ("VOTRE COMMANDE EST EN ROUTE.", "fr"),
    ("Lancez `docker compose up --build the service` puis ouvrez la page.", "fr"),
    ("El pedido llega mañana.", "es"),
    ("La factura de la luz es de 54 euros.", "es"),
    ("Ihre Bestellung kommt am Dienstag an.", "de"),
    ("Il tuo ordine arriverà martedì.", "other"),
    ("A sua encomenda chega na terça-feira.", "other"),
    ("Uw bestelling komt dinsdag aan.", "other"),
    ("Đơn hàng của bạn sẽ đến vào thứ ba.", "other"),
    ("Заказ прибудет во вторник.", "other"),
]


@pytest.mark.parametrize("default", ["en", "fr"])
@pytest.mark.parametrize(("text", "language"), TOLD)
def test_a_sentence_overrules_the_default(text, language, default):
    assert language_of(text, default) == language


@pytest.mark.parametrize("default", ["en", "fr", "other"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "Price: $141",
        "Flight Number: HAT057",
        "Jean-Luc de Villeneuve",
        "Hôtel Les Trois Rois",
        "https://exemple.fr/votre-commande-est-en-route",
        '{"numero_de_commande": "MO-58213", "livraison": 3}',
        "```\nvotre commande est en route\n```",
    ],
)
def test_names_codes_and_fields_keep_the_default(text, default):
    assert language_of(text, default) == default


@pytest.mark.parametrize(
    "text",
    [
        "- MIA to LAX on 2024-05-29",
        "Mei Lee, Date of Birth: 1992-11-12",
        "Provider: Dr. Amara Osei, cardiology",
        "Destination: Paris, direct",
        "Dinner is at Le Petit Café de la Gare.",
        '{"status": "active", "cabin": "economy", "insurance": "no"}',
    ],
)
def test_terse_english_stays_english(text):
    assert language_of(text) == "en"


def test_it_takes_a_clear_sign_to_leave_another_language_for_french():
    assert language_of("Totale della fattura", "other") == "other"
    assert language_of("Nous avons annulé votre commande hier soir.", "other") == "fr"


def test_a_language_without_messages_gets_english():
    assert known(language_of("Il tuo ordine arriverà martedì.", "fr")) == "en"
    assert known(language_of("Votre commande arrivera mardi.")) == "fr"


@pytest.mark.parametrize(
    ("word", "ordinary", "function_word"),
    [
        ("pour", "Pour the oil into the tank.", "Ce filtre est pour le réservoir."),
        ("pour", "Pour the oil.", "Pour le retour :"),
        ("pour", "How much oil do I pour?", "Shampoing pour bébé"),
        ("par", "The food was not up to par.", "On va procéder par élimination."),
        ("but", "Il a marqué un but.", "It is small but fast."),
        ("an", "La garantie dure un an.", "An apple"),
        ("or", "La bague est en or.", "Vitamin C or D"),
        ("or", "Il travaille dans une mine d'or.", "jo@example.com or jo@example.com.au"),
    ],
)
def test_a_word_is_dropped_only_where_it_is_a_function_word(word, ordinary, function_word):
    for read in (terms_of, asked_terms):
        assert word in read(ordinary)
        assert word not in read(function_word)


def test_the_words_around_an_ambiguous_word_decide_its_language():
    record = (
        '{"name": "La Salsa", "hours": [' + '"9:00", ' * 80 + '], "review": "It is good or bad"}'
    )
    assert "or" not in terms_of(record)


def test_a_word_on_its_own_is_kept_only_if_its_language_is_given():
    assert [term_of("pour", "en"), term_of("pour", "fr"), term_of("pour")] == ["pour", None, None]
    assert terms_of("Pour") == []


def test_threads_get_the_same_answers():
    texts, languages = zip(*TOLD * 20, strict=True)
    with ThreadPoolExecutor(8) as pool:
        assert tuple(pool.map(language_of, texts)) == languages
