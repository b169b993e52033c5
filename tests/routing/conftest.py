import pytest

from chemproto.routing import Route


@pytest.fixture
def errands():
    return [
        Route("weather", "outdoors", "Forecast of rain, sun and temperature", ("will it snow", "do I need a coat")),
        Route("trails", "outdoors", "Hiking paths nearby", ("find a mountain walk", "where can I go trekking")),
        Route("transfer", "money", "Send money to another account", ("wire my sister 50 dollars", "pay Sam back")),
        Route("balance", "money", "How much is in a bank account", ("what is left in savings", "am I overdrawn")),
        Route("recipe", "kitchen", "How to cook a dish", ("how do I bake bread", "steps for making lasagne")),
        Route("playlist", "media", "Play songs and albums", ("put on some jazz", "I want to hear the Beatles")),
        Route("flights", "travel", "Book a plane ticket", ("fly me to Rome", "a seat on the next plane to Oslo")),
    ]
