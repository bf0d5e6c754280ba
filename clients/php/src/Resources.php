<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte;

abstract class Resources
{
    /** @internal The members that are JSON objects, even when their PHP array is empty. */
    public const OBJECT_MEMBERS = [
        'additions', 'address', 'amended', 'blank_sale', 'boxes', 'classes', 'customer', 'data', 'delivered_by',
        'discounts', 'doctor', 'document', 'dte', 'exact', 'export', 'figures', 'filed', 'identificacion', 'inputs',
        'invalidation', 'issuer', 'metadata', 'mh', 'payment', 'period', 'plain', 'requested_by', 'summary', 'supplier',
        'term', 'third_party_purchase', 'third_party_sale', 'without_perception',
    ];

    public readonly Resource\Account $account;
    public readonly Resource\Catalogs $catalogs;
    public readonly Resource\Contingencies $contingencies;
    public readonly Resource\Documents $documents;
    public readonly Resource\Events $events;
    public readonly Resource\Imports $imports;
    public readonly Resource\Months $months;
    public readonly Resource\PurchaseClasses $purchaseClasses;
    public readonly Resource\Received $received;
    public readonly Resource\Reports $reports;
    public readonly Resource\Service $service;
    public readonly Resource\Webhooks $webhooks;

    protected function __construct(Caller $caller)
    {
        $this->account = new Resource\Account($caller);
        $this->catalogs = new Resource\Catalogs($caller);
        $this->contingencies = new Resource\Contingencies($caller);
        $this->documents = new Resource\Documents($caller);
        $this->events = new Resource\Events($caller);
        $this->imports = new Resource\Imports($caller);
        $this->months = new Resource\Months($caller);
        $this->purchaseClasses = new Resource\PurchaseClasses($caller);
        $this->received = new Resource\Received($caller);
        $this->reports = new Resource\Reports($caller);
        $this->service = new Resource\Service($caller);
        $this->webhooks = new Resource\Webhooks($caller);
    }
}
