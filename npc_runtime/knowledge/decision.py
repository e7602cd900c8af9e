"""From the evidence about a line to a move, and to the facts that go with it."""

from dataclasses import replace

from npc_runtime.knowledge.choice import Candidate, Choice, Finding, Move
from npc_runtime.knowledge.evidence import Evidence, read_closely, shortlist
from npc_runtime.knowledge.judge import Array, Judge, Profile, softmax, summary
from npc_runtime.knowledge.retelling import from_their_side
from npc_runtime.knowledge.signals import Inquiry, Signals

_LISTED = 5
_SURE = 0.55
_WORTH_ADDING = 0.25
_A_PLAIN_REPLY = 0.6
# A true fact that misses the point is a smaller fault than denying what one knows.
_READINESS, _READINESS_ONCE_READ = 2.0, 6.0
_NEARLY_AN_ASK, _LIKE_AN_ASK = 0.85, 0.65
_ASK_WEIGHT = 20.0
_PLAINLY_CHAT = 0.985
_SURELY_CHAT = 0.7


def profile_of(inquiry: Inquiry) -> Profile:
    if inquiry.senses.vectors is None:
        return "words" if inquiry.language.is_english else "foreign"
    return "full" if inquiry.senses.topics else "meaning"


def decide(evidence: Evidence, judge: Judge) -> Choice:
    inquiry, question = evidence.inquiry, evidence.inquiry.question
    nothing = Choice("unknown" if question.asks else "chat", query=inquiry.query)
    if not question.words or not evidence.entries:
        return nothing
    profile = profile_of(inquiry)
    logits = judge.rank(evidence.candidates, "first" if profile == "full" else profile)
    repeats = [entry.is_asked_by(question) for entry in evidence.entries]
    if any(repeats):
        listed = _listed(evidence, softmax(logits + [100.0 * repeat for repeat in repeats]))
        [finding] = _findings(evidence, listed[:1])
        choice = replace(nothing, findings=(finding,), sure=True, candidates=listed[:_LISTED])
        return replace(choice, move="answer", premise=question.wants is None)
    listed = _listed(evidence, softmax(logits))
    closest_ask = max(signals.get("nearest_ask", 0) for signals in evidence.candidates)
    vector = inquiry.queries[0] if inquiry.queries is not None and profile == "full" else None
    acts = judge.acts(question, vector, profile)
    # The model's reply to small talk has to wait for the search, so the reranker is spared.
    is_chatter = profile == "full" and not (question.asks or question.leads)
    is_chatter = is_chatter and acts["act_chat"] >= _PLAINLY_CHAT and closest_ask < _LIKE_AN_ASK
    if is_chatter or (question.social and closest_ask < _NEARLY_AN_ASK):
        return replace(nothing, move="chat", candidates=listed[:_LISTED])
    if profile == "full":
        evidence = read_closely(shortlist(evidence, logits))
        logits = judge.rank(evidence.candidates, profile)
        logits += [*map(_asked_for, evidence.candidates)]
        close = _listed(evidence, softmax(logits))
        read = {(candidate.id, candidate.text) for candidate in close}
        unread = (other for other in listed if (other.id, other.text) not in read)
        listed = (*close, *(replace(other, score=0.0) for other in unread))
    return _weighed(evidence, logits, listed[:_LISTED], acts, judge)


def _weighed(
    evidence: Evidence, logits: Array, listed: tuple[Candidate, ...], acts: Signals, judge: Judge
) -> Choice:
    inquiry, question = evidence.inquiry, evidence.inquiry.question
    profile = profile_of(inquiry)
    line = evidence.line | acts
    overview = summary(line, evidence.candidates, logits)
    outcome, mistaken = judge.outcome(overview, profile), judge.mistaken(overview, profile)
    tell, unknown, chat = outcome["tell"], outcome["unknown"], outcome["chat"]
    if chat < _SURELY_CHAT and _wants_an_answer(line):
        unknown, chat = unknown + chat / 2, 0.0
    move: Move = "unknown" if unknown > chat else "chat"
    findings: tuple[Finding, ...] = ()
    if _plainly_answers(overview):
        tell = max(tell, _SURE)
    if overview["other_kin"] and question.wants and not question.leads:
        # A fact about a mother neither answers nor corrects a question about a father.
        tell, unknown = 0.0, unknown + tell
    if _is_an_aside(overview):
        tell, move = 0.0, "chat"
    readiness = _READINESS_ONCE_READ * listed[0].score if profile == "full" else _READINESS
    if has_grounds(overview) and tell * readiness >= unknown and tell >= chat:
        second = tuple(filter(_is_worth_adding, listed[1:2]))
        findings = _findings(evidence, (listed[0], *second))
        move = "correct" if mistaken > 0.5 and not _bears_out(findings[0], inquiry) else "answer"
    return Choice(
        move,
        findings,
        sure=bool(findings) and tell * listed[0].score >= _SURE,
        candidates=listed,
        premise=move == "correct" or question.leads or (question.wants is None and move != "chat"),
        query=inquiry.query,
        chances={
            "answer": tell * (1 - mistaken),
            "correct": tell * mistaken,
            "unknown": outcome["unknown"] if tell else 1 - outcome["chat"],
            "chat": outcome["chat"],
        },
    )


def _asked_for(candidate: Signals) -> float:
    """The reranker sees no asks, and would pass over a refusal that the author wants given."""
    return _ASK_WEIGHT * max(candidate["nearest_ask"] - _LIKE_AN_ASK, 0)


def _is_worth_adding(second: Candidate) -> bool:
    """A second fact that is only a guess sounds deaf, so it has to be a reply by itself."""
    return second.score >= _WORTH_ADDING and second.signals.get("reply", 0) >= _A_PLAIN_REPLY


def _is_an_aside(best: Signals) -> bool:
    """It asks nothing, claims nothing false, and no fact is plainly a reply to it."""
    if best["asks"] or best["leads"] or "reply" not in best:
        return False
    return best["act_chat"] > 0.5 and best["read_mistaken"] < 0 and best["reply"] < _A_PLAIN_REPLY


def _plainly_answers(best: Signals) -> bool:
    """It is nearly one of the author's asks, or holds all that the line is about."""
    if best.get("nearest_ask", 0) >= _NEARLY_AN_ASK and best["weakest"] >= 0.5:
        return True
    complete = best["likeness"] >= 0.95 and not best["type_lacking"] and not best["other_kin"]
    # Where the reranker has read it, holding the right words is not enough.
    unread = "reply" not in best or best["ask_type"] * best["ask_words"] >= 0.5
    return bool(best["asks"] and complete and unread)


def has_grounds(best: Signals) -> bool:
    """With no vectors, a fact must share a word with the line, or be what it follows on from."""
    follows = best["bare"] and (best["is_subject"] or best["goes_on"])
    return bool("meaning" in best or best["likeness"] > 0 or best["ask_wording"] >= 0.6 or follows)


def _wants_an_answer(line: Signals) -> bool:
    """Small talk in reply to a real question, or to a claim, is where a model invents things."""
    chatty = line.get("act_chat", 0.0)
    if line["asks"] and line["bare"] and line["wants_something"] and not line["says_you"]:
        return True
    return chatty < 0.5 if line["asks"] or line["leads"] else line.get("act_claim", 0.0) > 0.5


def _bears_out(finding: Finding, inquiry: Inquiry) -> bool:
    """A claim that the fact supports needs no correcting."""
    entailer = inquiry.senses.encoders.entailer
    if entailer is None or inquiry.question.wants:
        return False
    claim = from_their_side(inquiry.question.text)
    return bool(entailer.judge([(finding.text, claim)])[0, 1] > 0.7)


def _findings(evidence: Evidence, chosen: tuple[Candidate, ...]) -> tuple[Finding, ...]:
    by_text = {(e.finding.id, e.text): e.finding for e in evidence.entries}
    return tuple(by_text[candidate.id, candidate.text] for candidate in chosen)


def _listed(evidence: Evidence, shares: Array) -> tuple[Candidate, ...]:
    listed = []
    for at in (-shares).argsort(kind="stable"):
        finding, signals = evidence.entries[at].finding, evidence.candidates[at]
        listed.append(Candidate(finding.id, finding.kind, finding.text, float(shares[at]), signals))
    return tuple(listed)
