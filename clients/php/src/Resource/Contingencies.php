<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Contingencies extends \Sudte\BaseResource
{
    /**
     * Declare a contingency by hand.
     * @param array<string, mixed> $body
     * @return array<string, mixed> Contingency
     */
    public function declare(array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/contingencies', [], body: $body, idempotencyKey: $idempotencyKey);
    }

    /**
     * Periods, events and deadlines.
     * @param array<string, mixed> $query limit, starting_after
     * @return array<string, mixed>
     */
    public function list(array $query = []): array
    {
        return $this->caller->call('GET /v1/contingencies', [], query: $query);
    }

    /**
     * Periods, events and deadlines, row by row through every page.
     * @param array<string, mixed> $query limit, starting_after
     * @return \Generator<int, array<string, mixed>> Contingency
     */
    public function iterate(array $query = []): \Generator
    {
        return $this->caller->iterate('GET /v1/contingencies', [], query: $query);
    }

    /**
     * One period.
     * @return array<string, mixed> Contingency
     */
    public function get(string $id): array
    {
        return $this->caller->call('GET /v1/contingencies/{id}', [$id]);
    }

    /**
     * End a period, and send its backlog.
     * @return array<string, mixed> Contingency
     */
    public function end(string $id, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/contingencies/{id}/end', [$id], idempotencyKey: $idempotencyKey);
    }

    /** A signed contingency event. */
    public function eventJson(string $id, string $code): string
    {
        return $this->caller->call('GET /v1/contingencies/{id}/events/{code}/json', [$id, $code], gives: 'file');
    }
}
