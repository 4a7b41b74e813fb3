"""The shipped weights, in real Chromium."""

import pytest

from vlagent import Agent
from vlagent.demo import DemoSite
from vlagent.model.hub import missing_weights

pytestmark = pytest.mark.skipif(bool(missing_weights()), reason="the pretrained weights are not on disk")


def test_the_model_does_the_demo():
    with DemoSite(0) as site:
        result = Agent().run(
            site.task, site.url, secrets=site.secrets, approve=site.approve, until=site.until
        )
    assert result.status == "verified"
    assert [submission.value for submission in site.submissions] == [site.expected]
