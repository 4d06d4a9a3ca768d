# A file under services/ holds what is particular to one service; the patches under common/ add what all share.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: answergraph
resources:
  - namespace.yaml
  - network.yaml
  - services/gateway.yaml
  - services/desk.yaml
  - services/document-qa.yaml
  - services/compatibility-kg.yaml
  - services/sparql.yaml
  - services/nlu.yaml
  - services/embedding.yaml
configMapGenerator:
  - name: settings
    envs: [settings.properties]
patches:
  - path: common/deployment.yaml
    target: { kind: Deployment }
  - path: common/database.yaml
    target: { kind: Deployment, name: gateway|desk|document-qa|compatibility-kg|sparql|nlu }
  - path: common/autoscaler.yaml
    target: { kind: HorizontalPodAutoscaler }
