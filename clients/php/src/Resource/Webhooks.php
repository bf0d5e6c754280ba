<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Webhooks extends \Sudte\BaseResource
{
    /**
     * Subscribe an endpoint.
     * @param array<string, mixed> $body
     * @return array<string, mixed> WebhookWithSecret
     */
    public function create(array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/webhooks', [], body: $body, idempotencyKey: $idempotencyKey);
    }

    /**
     * The endpoints.
     * @param array<string, mixed> $query limit, starting_after
     * @return array<string, mixed>
     */
    public function list(array $query = []): array
    {
        return $this->caller->call('GET /v1/webhooks', [], query: $query);
    }

    /**
     * The endpoints, row by row through every page.
     * @param array<string, mixed> $query limit, starting_after
     * @return \Generator<int, array<string, mixed>> Webhook
     */
    public function iterate(array $query = []): \Generator
    {
        return $this->caller->iterate('GET /v1/webhooks', [], query: $query);
    }

    /**
     * One endpoint.
     * @return array<string, mixed> Webhook
     */
    public function get(string $id): array
    {
        return $this->caller->call('GET /v1/webhooks/{id}', [$id]);
    }

    /** Remove an endpoint. */
    public function delete(string $id): void
    {
        $this->caller->call('DELETE /v1/webhooks/{id}', [$id], gives: 'none');
    }

    /**
     * The deliveries tried in the last 30 days.
     * @param array<string, mixed> $query limit, starting_after
     * @return array<string, mixed>
     */
    public function listAttempts(string $id, array $query = []): array
    {
        return $this->caller->call('GET /v1/webhooks/{id}/attempts', [$id], query: $query);
    }

    /**
     * The deliveries tried in the last 30 days, row by row through every page.
     * @param array<string, mixed> $query limit, starting_after
     * @return \Generator<int, array<string, mixed>> WebhookAttempt
     */
    public function iterateAttempts(string $id, array $query = []): \Generator
    {
        return $this->caller->iterate('GET /v1/webhooks/{id}/attempts', [$id], query: $query);
    }

    /**
     * Make a new secret; the old one signs too for 24 hours.
     * @return array<string, mixed> WebhookWithSecret
     */
    public function rotate(string $id, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/webhooks/{id}/rotate', [$id], idempotencyKey: $idempotencyKey);
    }

    /**
     * Turn on an endpoint that answered 410.
     * @return array<string, mixed> Webhook
     */
    public function enable(string $id, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/webhooks/{id}/enable', [$id], idempotencyKey: $idempotencyKey);
    }

    /**
     * Deliver an event again.
     * @param array<string, mixed> $body
     * @return array<string, mixed> Webhook
     */
    public function resend(string $id, array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call(
            'POST /v1/webhooks/{id}/resend',
            [$id],
            body: $body,
            idempotencyKey: $idempotencyKey,
        );
    }
}
