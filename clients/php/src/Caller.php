<?php

declare(strict_types=1);

namespace Sudte;

use Sudte\Exception\RejectedException;

/** @internal Turns a method's arguments into a request, and chooses its idempotency key. */
final class Caller
{
    private const MOST_VERSIONS = 50; // Of one sale, each with other content.
    private const REFRESH_SECONDS = 5;
    private const UNSEALED = ['type' => 'urn:sudte:problema:documento-rechazado', 'title' => 'Documento sin sello',
        'status' => 422, 'detail' => 'El documento fue rechazado o descartado.', 'code' => 'documento-rechazado',
        'retryable' => false];

    public function __construct(private readonly Transport $transport, private readonly float $deadlineSeconds)
    {
    }

    /**
     * @param list<string> $ids
     * @param array<string, mixed> $query
     * @param array<string, mixed> $body
     * @param 'json'|'document'|'file'|'none' $gives
     */
    public function call(
        string $route,
        array $ids,
        array $query = [],
        array $body = [],
        ?string $file = null,
        string $gives = 'json',
        ?string $idempotencyKey = null,
        ?string $prefer = null,
        ?float $deadline = null,
    ): mixed {
        $deadline ??= Time::now() + $this->deadlineSeconds;
        [$method, $template] = explode(' ', $route);
        $request = new Request($method, Encoding::path($template, $ids, $query), $gives);
        if ($method !== 'POST') {
            return $this->transport->send($request, $deadline)->result();
        }

        $text = Encoding::json($body);
        $request->content = $file ?? $text;
        $request->contentType = $file === null ? 'application/json' : 'application/octet-stream';
        $request->prefer = $prefer;
        $hasOwnKey = "$idempotencyKey" !== '';
        $key = $hasOwnKey ? null : Keys::derived($route, $ids, json_decode($text, true));
        if ($key !== null) {
            return $this->refreshed($this->issue($request, $key, $deadline), $deadline)->result();
        }
        $request->key = $hasOwnKey ? $idempotencyKey : bin2hex(random_bytes(16));
        $request->isKeyRandom = !$hasOwnKey;
        return $this->transport->send($request, $deadline)->result();
    }

    /**
     * @param list<string> $ids
     * @param array<string, mixed> $query
     * @return \Generator<int, array<string, mixed>>
     */
    public function iterate(string $route, array $ids, array $query): \Generator
    {
        $query['limit'] ??= 100;
        do {
            $page = $this->call($route, $ids, $query);
            foreach ($page['data'] as $row) {
                $query['starting_after'] = $row['id'];
                yield $row;
            }
        } while ($page['has_more']);
    }

    /** Other content takes the sale's next key. sudte then issues it only if the sale has no document in force. */
    private function issue(Request $request, string $key, float $deadline): Answer
    {
        $request->key = $key;
        $first = $answer = $this->transport->send($request, $deadline);
        $version = 1;
        while ($answer->problem?->code === 'idempotencia-conflicto' && ++$version <= self::MOST_VERSIONS) {
            $request->key = "$key/$version";
            $answer = $this->transport->send($request, $deadline);
        }
        if (!$first->problem || $answer->problem?->code !== 'external-id-duplicado') {
            return $answer;
        }
        $first->problem->document = $answer->problem->document;
        return $first;
    }

    /** A stored answer is as old as the first call. The document may be rejected, corrected or invalidated now. */
    private function refreshed(Answer $answer, float $deadline): Answer
    {
        $stored = $answer->problem ? $answer->problem->document : $answer->value;
        if (!$answer->isReplayed || !$stored) {
            return $answer;
        }
        $request = new Request('GET', "/v1/documents/{$stored['id']}", 'document');
        $current = $this->transport->attempt($request, min(Time::now() + self::REFRESH_SECONDS, $deadline));
        if ($current instanceof NoAnswer || $current->problem) {
            return $answer;
        }
        if (!in_array($current->value['status'], ['rejected', 'discarded'], true)) {
            return $current;
        }
        $problem = ['document' => $current->value] + ($answer->problem->problem ?? self::UNSEALED);
        return new Answer(null, new RejectedException($problem, $answer->problem?->requestId));
    }
}
