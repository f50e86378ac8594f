# cases.rs describes the form of a case.
NetBIOS servers need a node type:
  finds: doubtful-setting
  says: node type
  wrong: {It: {EC2::DHCPOptions: {NetbiosNameServers: [10.0.0.2]}}}
  right: {It: {EC2::DHCPOptions: {NetbiosNameServers: [10.0.0.2], NetbiosNodeType: 2}}}

a directory and a replication group span two zones:
  finds: doubtful-pairing
  says: two availability zones
  both:
    A: {EC2::Subnet: {CidrBlock: 10.0.0.0/24, AvailabilityZone: eu-west-1a}}
    B: {EC2::Subnet: {CidrBlock: 10.0.1.0/24, AvailabilityZone: eu-west-1a}}
    C: {EC2::Subnet: {CidrBlock: 10.0.2.0/24, AvailabilityZone: eu-west-1c}}
  wrong:
    - It: {DirectoryService::SimpleAD: {VpcSettings: {SubnetIds: [!Ref A, !Ref B]}}}
    - It: {DirectoryService::MicrosoftAD: {VpcSettings: {SubnetIds: [!Ref A, !Ref B]}}}
    - It: {DMS::ReplicationSubnetGroup: {SubnetIds: [!Ref A]}}
  right:
    - It: {DirectoryService::SimpleAD: {VpcSettings: {SubnetIds: [!Ref A, !Ref C]}}}
    - It: {DMS::ReplicationSubnetGroup: {SubnetIds: [!Ref A, !Ref B, !Ref C]}}
    - It: {DMS::ReplicationSubnetGroup: {SubnetIds: !Split [",", !Ref Given]}}

a Config rule in Guard has a policy:
  finds: service-rule
  says: needs its policy
  wrong: {It: {Config::ConfigRule: {Source: {Owner: CUSTOM_POLICY}}}}
  right: {It: {Config::ConfigRule: {Source: {Owner: CUSTOM_POLICY, CustomPolicyDetails: {PolicyText: x}}}}}

a Config rule's triggers and scope fit it:
  finds: doubtful-setting
  wrong:
    - It: {Config::ConfigRule: {Source: {Owner: AWS, SourceDetails: [{MessageType: ScheduledNotification}]}}}
    - It: {Config::ConfigRule: {Source: {Owner: CUSTOM_LAMBDA, SourceDetails: [{MessageType: ConfigurationItemChangeNotification, MaximumExecutionFrequency: One_Hour}]}}}
    - It: {Config::ConfigRule: {Source: {Owner: AWS}, Scope: {ComplianceResourceId: i-1}}}
    - It: {Config::ConfigRule: {Source: {Owner: AWS}, Scope: {ComplianceResourceId: i-1, ComplianceResourceTypes: [a, b]}}}
  right:
    - It: {Config::ConfigRule: {Source: {Owner: CUSTOM_LAMBDA, SourceDetails: [{MessageType: ScheduledNotification, MaximumExecutionFrequency: One_Hour}]}}}
    - It: {Config::ConfigRule: {Source: {Owner: AWS}, Scope: {ComplianceResourceId: i-1, ComplianceResourceTypes: [a]}}}

a recorder has one way to choose its types:
  finds: doubtful-setting
  wrong:
    - It: {Config::ConfigurationRecorder: {RecordingGroup: {AllSupported: true, ResourceTypes: [a]}}}
    - It: {Config::ConfigurationRecorder: {RecordingGroup: {ExclusionByResourceTypes: {ResourceTypes: [a]}}}}
  right:
    - It: {Config::ConfigurationRecorder: {RecordingGroup: {AllSupported: true, ResourceTypes: []}}}
    - It: {Config::ConfigurationRecorder: {RecordingGroup: {ExclusionByResourceTypes: {ResourceTypes: [a]}, RecordingStrategy: {UseOnly: EXCLUSION_BY_RESOURCE_TYPES}}}}

an App Runner service can reach its image and its VPC:
  finds: doubtful-setting
  wrong:
    - It: {AppRunner::Service: {SourceConfiguration: {ImageRepository: {ImageRepositoryType: ECR}}}}
    - It: {AppRunner::Service: {NetworkConfiguration: {EgressConfiguration: {EgressType: DEFAULT, VpcConnectorArn: !Sub "arn:aws:apprunner:${Given}"}}}}
  right:
    - It: {AppRunner::Service: {SourceConfiguration: {ImageRepository: {ImageRepositoryType: ECR_PUBLIC}}}}
    - It: {AppRunner::Service: {SourceConfiguration: {ImageRepository: {ImageRepositoryType: ECR}, AuthenticationConfiguration: {AccessRoleArn: !Ref Given}}}}
    - It: {AppRunner::Service: {NetworkConfiguration: {EgressConfiguration: {EgressType: VPC, VpcConnectorArn: !Ref Given}}}}

an EMR cluster has fleets or groups:
  finds: service-rule
  says: not both
  wrong: {It: {EMR::Cluster: {Instances: {MasterInstanceGroup: {InstanceCount: 1}, CoreInstanceFleet: {Name: a}}}}}
  right: {It: {EMR::Cluster: {Instances: {MasterInstanceGroup: {InstanceCount: 1}, CoreInstanceGroup: {InstanceCount: 2}}}}}

an EMR cluster's groups and name fit:
  finds: doubtful-setting
  wrong:
    - It: {EMR::Cluster: {Instances: {EmrManagedMasterSecurityGroup: sg-1}}}
    - It: {EMR::Cluster: {Instances: {TaskInstanceGroups: [{Name: a}, {Name: a}]}}}
    - It: {EMR::Cluster: {Instances: {MasterInstanceGroup: {AutoScalingPolicy: {Rules: []}}}}}
    - It: {EMR::Cluster: {Name: "a|b"}}
  right:
    - It: {EMR::Cluster: {Name: a b, Instances: {EmrManagedMasterSecurityGroup: !Ref Given, EmrManagedSlaveSecurityGroup: !Ref Given}}}
    - It: {EMR::Cluster: {Name: !Sub "${Given}-a", Instances: {TaskInstanceGroups: [{Name: a}, {Name: b}]}}}

a model and an endpoint are of one piece:
  finds: doubtful-setting
  wrong:
    - It: {SageMaker::Model: {Containers: [{ContainerHostname: a}, {Image: b}]}}
    - It: {SageMaker::Endpoint: {DeploymentConfig: {BlueGreenUpdatePolicy: {TerminationWaitInSeconds: 1}, RollingUpdatePolicy: {WaitIntervalInSeconds: 1}}}}
  right:
    - It: {SageMaker::Model: {Containers: [{Image: a}, {Image: b}]}}
    - It: {SageMaker::Model: {Containers: [{ContainerHostname: a}, {ContainerHostname: b}]}}

a replication instance in several zones names none:
  finds: service-rule
  wrong: {It: {DMS::ReplicationInstance: {MultiAZ: true, AvailabilityZone: eu-west-1a}}}
  right: {It: {DMS::ReplicationInstance: {MultiAZ: false, AvailabilityZone: eu-west-1a}}}

identifiers have their service's form:
  finds: doubtful-setting
  wrong:
    - It: {DMS::ReplicationInstance: {ReplicationInstanceIdentifier: a--b}}
    - It: {ElastiCache::SubnetGroup: {CacheSubnetGroupName: a_b}}
  right:
    - It: {DMS::ReplicationInstance: {ReplicationInstanceIdentifier: a-b1}}
    - It: {ElastiCache::SubnetGroup: {CacheSubnetGroupName: a-b}}

settings that a service does not take:
  finds: doubtful-setting
  wrong:
    - It: {DMS::ReplicationTask: {CdcStartPosition: a, CdcStartTime: 1}}
    - It: {Neptune::DBInstance: {DBSnapshotIdentifier: a}}
    - It: {Events::EventBusPolicy: {Action: "events:PutEvents", Principal: "*", Condition: {Type: StringLike}}}
  right:
    - It: {DMS::ReplicationTask: {CdcStartTime: 1}}
    - It: {Events::EventBusPolicy: {Action: "events:PutEvents", Principal: "*", Condition: {Type: StringEquals}}}
